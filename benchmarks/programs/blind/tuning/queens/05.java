import java.util.Scanner;

public class Main {
    static char[][] board;
    static int n;

    static boolean queenAbove(int row, int col, int sideways) {
        row--;
        col += sideways;
        while (row >= 0 && col >= 0 && col < n && board[row][col] != '#') {
            if (board[row][col] == 'Q') return true;
            row--;
            col += sideways;
        }
        return false;
    }

    static boolean fill(int row) {
        if (row == n) return true;
        for (int col = 0; col < n; col++) {
            if (board[row][col] == '.' && !queenAbove(row, col, -1)
                    && !queenAbove(row, col, 0) && !queenAbove(row, col, 1)) {
                board[row][col] = 'Q';
                if (fill(row + 1)) return true;
                board[row][col] = '.';
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        for (int i = 0; i < t; i++) {
            n = in.nextInt();
            board = new char[n][n];
            for (int r = 0; r < n; r++) board[r] = in.next().toCharArray();
            if (!fill(0)) {
                System.out.println("impossible");
                continue;
            }
            String out = "";
            for (char[] r : board) out += (new String(r).indexOf('Q') + 1) + " ";
            System.out.println(out.trim());
        }
    }
}
