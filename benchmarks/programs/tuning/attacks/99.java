import java.util.ArrayList;
import java.util.Scanner;

class Main {
    static char[][] board;

    static boolean isStraight(int dr, int dc) {
        return dr == 0 || dc == 0;
    }

    static boolean isDiagonal(int dr, int dc) {
        return dr == dc;
    }

    static boolean isClear(int[] from, int[] to) {
        int sr = Integer.signum(to[0] - from[0]);
        int sc = Integer.signum(to[1] - from[1]);
        int r = from[0] + sr;
        int c = from[1] + sc;
        while (r != to[0] || c != to[1]) {
            if (board[r][c] != '.') {
                return false;
            }
            r += sr;
            c += sc;
        }
        return true;
    }

    static boolean attacks(int[] from, int[] to) {
        int dr = to[0] - from[0];
        int dc = to[1] - from[1];
        switch (board[from[0]][from[1]]) {
            case 'R':
                return isStraight(dr, dc) && isClear(from, to);
            case 'B':
                return isDiagonal(dr, dc) && isClear(from, to);
            case 'Q':
                return (isStraight(dr, dc) || isDiagonal(dr, dc)) && isClear(from, to);
            case 'N':
                return Math.abs(dr) + Math.abs(dc) == 3;
            default:
                return dr * dr + dc * dc <= 2;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        for (int k = 0; k < t; k++) {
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
            int count = 0;
            for (int[] target : pieces) {
                boolean safe = true;
                for (int[] other : pieces) {
                    if (other != target && attacks(other, target)) safe = false;
                }
                if (safe) count++;
            }
            System.out.println(count);
        }
    }
}
