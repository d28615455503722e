// Place a queen in every row of each board, so that no two attack each other.

import java.util.Scanner;

public class Main {
    static boolean placeQueens(char[][] board, int[] columns) {
        // board[row][column] is '.' for a free cell and '#' for a blocked one.
        // The board has board.length rows. Count from 0 here: 1 is added when a column is printed.
        // TODO: set columns[row] for each row's queen and return true, or false if there is no way.
        return false;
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
