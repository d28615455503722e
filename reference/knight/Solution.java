// Find the fewest knight moves from S to T on each board.

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Solution {
    // A cell that the knight can reach, and the fewest moves that take it there.
    static class Visit {
        int row;
        int column;
        int moves;

        Visit(int row, int column, int moves) {
            this.row = row;
            this.column = column;
            this.moves = moves;
        }
    }

    static Visit findStart(char[][] board) {
        int width = board[0].length;
        int row = 0;
        int column = 0;
        while (board[row][column] != 'S') {
            column++;
            if (column == width) {
                column = 0;
                row++;
            }
        }
        return new Visit(row, column, 0);
    }

    static boolean isFree(char[][] board, int row, int column) {
        int height = board.length;
        int width = board[0].length;
        boolean onBoard = row >= 0 && row < height && column >= 0 && column < width;
        return onBoard && board[row][column] != '#';
    }

    static int fewestMoves(char[][] board) {
        // board[row][column] is '.', '#', 'S' or 'T'.
        // The board has board.length rows and board[0].length columns.
        int[] down = {-2, -2, -1, -1, 1, 1, 2, 2};
        int[] across = {-1, 1, -2, 2, -2, 2, -1, 1};
        int height = board.length;
        int width = board[0].length;
        boolean[][] seen = new boolean[height][width];
        Visit start = findStart(board);
        seen[start.row][start.column] = true;
        Queue<Visit> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            // Cells leave in the order that they joined, so the nearest ones leave first.
            Visit here = queue.remove();
            if (board[here.row][here.column] == 'T') {
                return here.moves;
            }
            for (int jump = 0; jump < 8; jump++) {
                int row = here.row + down[jump];
                int column = here.column + across[jump];
                if (isFree(board, row, column) && !seen[row][column]) {
                    seen[row][column] = true;
                    queue.add(new Visit(row, column, here.moves + 1));
                }
            }
        }
        return -1;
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
