import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int t = scan.nextInt();
        for (int g = 0; g < t; g++) {
            int h = scan.nextInt();
            int w = scan.nextInt();
            int[][] life = new int[h + 2][w + 2];
            for (int i = 1; i <= h; i++) {
                String row = scan.nextLine();
                for (int j = 1; j <= w; j++) {
                    if (row.charAt(j - 1) == '#') life[i][j] = 1;
                }
            }
            for (int i = 1; i <= h; i++) {
                StringBuilder sb = new StringBuilder();
                for (int j = 1; j <= w; j++) {
                    int sum = life[i - 1][j - 1] + life[i - 1][j] + life[i - 1][j + 1]
                            + life[i][j - 1] + life[i][j + 1]
                            + life[i + 1][j - 1] + life[i + 1][j] + life[i + 1][j + 1];
                    sb.append(sum == 3 || (sum == 2 && life[i][j] == 1) ? '#' : '.');
                }
                System.out.println(sb);
            }
        }
    }
}
