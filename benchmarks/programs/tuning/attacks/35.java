import java.util.ArrayList;
import java.util.Scanner;

class Main {
    static char[][] board;

    static boolean inLine(int[] a, int[] b) {
        return a[0] == b[0] || a[1] == b[1];
    }

    static boolean inDiagonal(int[] a, int[] b) {
        return Math.abs(a[0] - b[0]) == Math.abs(a[1] - b[1]);
    }

    static boolean nothingBetween(int[] a, int[] b) {
        int dr = Integer.signum(b[0] - a[0]);
        int dc = Integer.signum(b[1] - a[1]);
        int dist = Math.max(Math.abs(b[0] - a[0]), Math.abs(b[1] - a[1]));
        for (int i = 1; i <= dist; i++) {
            if (board[a[0] + i * dr][a[1] + i * dc] != '.') {
                return false;
            }
        }
        return true;
    }

    static boolean attacks(int[] a, int[] b) {
        int rows = Math.abs(a[0] - b[0]);
        int cols = Math.abs(a[1] - b[1]);
        switch (board[a[0]][a[1]]) {
            case 'K':
                return Math.max(rows, cols) == 1;
            case 'N':
                return rows * cols == 2;
            case 'R':
                return inLine(a, b) && nothingBetween(a, b);
            case 'B':
                return inDiagonal(a, b) && nothingBetween(a, b);
            default:
                return (inLine(a, b) || inDiagonal(a, b)) && nothingBetween(a, b);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        for (int game = 0; game < t; game++) {
            int h = in.nextInt();
            int w = in.nextInt();
            board = new char[h][];
            ArrayList<int[]> pieces = new ArrayList<>();
            for (int r = 0; r < h; r++) {
                board[r] = in.next().toCharArray();
                for (int c = 0; c < w; c++) {
                    if (board[r][c] != '.') pieces.add(new int[] {r, c});
                }
            }
            int safe = 0;
            for (int[] p : pieces) {
                boolean attacked = false;
                for (int[] q : pieces) {
                    if (p == q) continue;
                    if (attacks(q, p)) attacked = true;
                }
                if (!attacked) safe++;
            }
            System.out.println(safe);
        }
    }
}
