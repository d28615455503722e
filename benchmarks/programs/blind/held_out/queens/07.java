import java.util.Scanner;

public class Main {
    static int n;
    static String[] board;
    static int[] position;

    static boolean canPlace(int row, int col) {
        if (board[row].charAt(col) == '#') {
            return false;
        }
        for (int i = 0; i < row; i++) {
            if (position[i] == col || Math.abs(position[i] - col) == row - i) {
                return false;
            }
        }
        return true;
    }

    static boolean solve(int row) {
        if (row == n) {
            return true;
        }
        for (int col = 0; col < n; col++) {
            if (canPlace(row, col)) {
                position[row] = col;
                return solve(row + 1);
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int t = s.nextInt();
        for (int k = 0; k < t; k++) {
            n = s.nextInt();
            board = new String[n];
            position = new int[n];
            for (int i = 0; i < n; i++) {
                board[i] = s.next();
            }
            if (solve(0)) {
                for (int i = 0; i < n; i++) {
                    System.out.print((position[i] + 1) + " ");
                }
                System.out.println();
            } else {
                System.out.println("Impossible");
            }
        }
    }
}
