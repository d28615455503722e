// Find the fewest knight moves from S to T on each board.

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static int fewestMoves(char[][] board) {
        // board[row][column] is '.', '#', 'S' or 'T'.
        // The board has board.length rows and board[0].length columns.
        // TODO: return the fewest moves from S to T, or -1 if there is no route.
        return 0;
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
            System.out.println(fewestMoves(board));
        }
    }
}
