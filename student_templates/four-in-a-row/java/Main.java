// Say who has four in a row on each board.

import java.util.Scanner;

public class Main {
    static String winner(char[][] board) {
        // board[row][column] is '.', 'X' or 'O'. Rows and columns count from 0.
        // The board has board.length rows and board[0].length columns.
        // TODO: return "X", "O", "both" or "nobody".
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
