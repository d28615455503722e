import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        int towns = reader.nextInt();
        while (towns > 0) {
            int h = reader.nextInt();
            int w = reader.nextInt();
            int[][] count = new int[h + 1][w + 1];
            count[0][1] = 1;
            for (int i = 1; i <= h; i++) {
                String street = reader.next();
                for (int j = 1; j <= w; j++) {
                    if (street.charAt(j - 1) == '.') {
                        count[i][j] = count[i - 1][j] + count[i][j - 1];
                    }
                }
            }
            long trips = count[h][w] * count[h][w];
            System.out.println(trips);
            towns--;
        }
    }
}
