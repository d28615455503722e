// Say who has four in a row on each board.

import java.util.Scanner;

public class Solution {
    // Whether the cell is on the board and has one of the player's counters.
    static boolean holds(char[][] board, char player, int row, int column) {
        int height = board.length;
        int width = board[0].length;
        boolean onBoard = row >= 0 && row < height && column >= 0 && column < width;
        return onBoard && board[row][column] == player;
    }

    static boolean fourFrom(
            char[][] board, char player, int row, int column, int down, int across) {
        for (int k = 0; k < 4; k++) {
            if (!holds(board, player, row + k * down, column + k * across)) {
                return false;
            }
        }
        return true;
    }

    static boolean hasFour(char[][] board, char player) {
        // Right, down, down-right and down-left. The other four give the same lines backwards.
        int[] down = {0, 1, 1, 1};
        int[] across = {1, 0, 1, -1};
        int height = board.length;
        int width = board[0].length;
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                for (int way = 0; way < 4; way++) {
                    if (fourFrom(board, player, row, column, down[way], across[way])) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    static String winner(char[][] board) {
        // board[row][column] is '.', 'X' or 'O'. Rows and columns count from 0.
        // The board has board.length rows and board[0].length columns.
        boolean xHasFour = hasFour(board, 'X');
        boolean oHasFour = hasFour(board, 'O');
        if (xHasFour && oHasFour) {
            return "both";
        }
        if (xHasFour) {
            return "X";
        }
        if (oHasFour) {
            return "O";
        }
        return "nobody";
    }

    static char[][] readBoard(Scanner input) {
        int height = input.nextInt();
        input.nextInt(); // The width: each row knows its own length.
        char[][] board = new char[height][];
        for (int row = 0; row < height; row++) {
            board[row] = input.next().toCharArray();
        }
        return board;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int boardCount = input.nextInt();
        for (int i = 0; i < boardCount; i++) {
            char[][] board = readBoard(input);
            System.out.println(winner(board));
        }
    }
}
