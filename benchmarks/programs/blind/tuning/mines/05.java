import java.util.Scanner;

public class Main {
    static int h;
    static int w;
    static boolean[][] mine;

    static int get(int r, int c) {
        if (r >= 0 && r < h && c >= 0 && c < w && mine[r][c]) {
            return 1;
        }
        return 0;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int t = s.nextInt();
        for (int k = 1; k <= t; k++) {
            h = s.nextInt();
            w = s.nextInt();
            mine = new boolean[h][w];
            for (int r = 0; r < h; r++) {
                String text = s.nextLine();
                for (int c = 0; c < w; c++) {
                    mine[r][c] = text.charAt(c) == '*';
                }
            }
            for (int r = 0; r < h; r++) {
                for (int c = 0; c < w; c++) {
                    if (mine[r][c]) {
                        System.out.print("*");
                    } else {
                        int above = get(r - 1, c - 1) + get(r - 1, c) + get(r - 1, c + 1);
                        int below = get(r + 1, c - 1) + get(r + 1, c) + get(r + 1, c + 1);
                        System.out.print(above + below + get(r, c - 1) + get(r, c + 1));
                    }
                }
                System.out.println();
            }
        }
    }
}
