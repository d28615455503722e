// Place a queen in every row of each board, so that no two attack each other.

import java.util.Scanner;

public class Solution {
    // May this row's queen stand in this column, with those above where they are?
    static boolean isSafe(int[] columns, int row, int column) {
        for (int above = 0; above < row; above++) {
            int columnsApart = Math.abs(columns[above] - column);
            if (columnsApart == 0 || columnsApart == row - above) {
                return false;
            }
        }
        return true;
    }

    // Tries to give a queen to this row and to every row below it.
    static boolean canFinish(char[][] board, int[] columns, int row) {
        int size = board.length;
        if (row == size) {
            return true;
        }
        for (int column = 0; column < size; column++) {
            if (board[row][column] == '.' && isSafe(columns, row, column)) {
                columns[row] = column;
                if (canFinish(board, columns, row + 1)) {
                    return true;
                }
                // That was a dead end, so this queen moves on to the next column.
            }
        }
        return false;
    }

    static boolean placeQueens(char[][] board, int[] columns) {
        // board[row][column] is '.' for a free cell and '#' for a blocked one.
        // The board has board.length rows. Count from 0 here: 1 is added when a column is printed.
        return canFinish(board, columns, 0);
    }

    static char[][] readBoard(Scanner input) {
        int height = input.nextInt();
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
            int[] columns = new int[board.length];
            if (placeQueens(board, columns)) {
                for (int column : columns) {
                    System.out.print((column + 1) + " ");
                }
                System.out.println();
            } else {
                System.out.println("impossible");
            }
        }
    }
}
