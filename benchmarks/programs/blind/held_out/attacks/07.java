import java.util.Scanner;

public class Main {
    static char[][] board;

    static boolean clear(int r1, int c1, int r2, int c2) {
        int dr = Integer.signum(r2 - r1);
        int dc = Integer.signum(c2 - c1);
        int r = r1 + dr;
        int c = c1 + dc;
        while (r != r2 || c != c2) {
            if (board[r][c] != '.') {
                return false;
            }
            r += dr;
            c += dc;
        }
        return true;
    }

    static boolean attacks(int r1, int c1, int r2, int c2) {
        boolean line = r1 == r2 || c1 == c2;
        boolean diagonal = r1 - r2 == c1 - c2;
        int a = Math.abs(r1 - r2);
        int b = Math.abs(c1 - c2);
        switch (board[r1][c1]) {
            case 'R':
                return line && clear(r1, c1, r2, c2);
            case 'B':
                return diagonal && clear(r1, c1, r2, c2);
            case 'Q':
                return (line || diagonal) && clear(r1, c1, r2, c2);
            case 'N':
                return a == 1 && b == 2 || a == 2 && b == 1;
            case 'K':
                return a <= 1 && b <= 1;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        for (int n = 0; n < t; n++) {
            int h = sc.nextInt();
            int w = sc.nextInt();
            board = new char[h][];
            for (int i = 0; i < h; i++) {
                board[i] = sc.next().toCharArray();
            }
            int count = 0;
            for (int i = 0; i < h; i++) {
                for (int j = 0; j < w; j++) {
                    if (board[i][j] == '.') continue;
                    boolean safe = true;
                    for (int k = 0; k < h; k++) {
                        for (int l = 0; l < w; l++) {
                            if (k == i && l == j) continue;
                            if (attacks(k, l, i, j)) safe = false;
                        }
                    }
                    if (safe) count++;
                }
            }
            System.out.println(count);
        }
    }
}
