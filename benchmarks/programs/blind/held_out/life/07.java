import java.util.Scanner;

public class Main {
    public static int neighbours(char[][] g, int row, int col) {
        int n = 0;
        for (int i = row - 1; i <= row + 1; i++) {
            for (int j = col - 1; j <= col + 1; j++) {
                if (i == row && j == col) continue;
                if (i > 0 && i < g.length && j > 0 && j < g[0].length && g[i][j] == '#') {
                    n++;
                }
            }
        }
        return n;
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int t = keyboard.nextInt();
        for (int x = 0; x < t; x++) {
            int h = keyboard.nextInt();
            int w = keyboard.nextInt();
            char[][] g = new char[h][w];
            for (int i = 0; i < h; i++) {
                g[i] = keyboard.next().toCharArray();
            }
            for (int i = 0; i < h; i++) {
                String line = "";
                for (int j = 0; j < w; j++) {
                    int n = neighbours(g, i, j);
                    if (n == 3 || (n == 2 && g[i][j] == '#')) {
                        line += "#";
                    } else {
                        line += ".";
                    }
                }
                System.out.println(line);
            }
        }
    }
}
