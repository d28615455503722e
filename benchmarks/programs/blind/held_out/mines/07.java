import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        for (int k = 0; k < t; k++) {
            int h = sc.nextInt();
            int w = sc.nextInt();
            char[][] field = new char[h][w];
            for (int i = 0; i < h; i++) {
                field[i] = sc.next().toCharArray();
            }
            for (int i = 0; i < h; i++) {
                for (int j = 0; j < w; j++) {
                    if (field[i][j] == '.') {
                        int count = 0;
                        for (int x = i - 1; x <= i + 1; x++) {
                            for (int y = j - 1; y <= j + 1; y++) {
                                if (x >= 0 && x < h && y >= 0 && y < h && field[x][y] == '*') {
                                    count++;
                                }
                            }
                        }
                        field[i][j] = (char) ('0' + count);
                    }
                }
                System.out.println(new String(field[i]));
            }
        }
    }
}
