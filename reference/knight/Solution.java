// Find the fewest knight moves from S to T on each board.

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Solution {
    static final int[][] JUMPS = {
        {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1},
    };

    static class Visit {
        final int row;
        final int column;
        final int moves;

        Visit(int row, int column, int moves) {
            this.row = row;
            this.column = column;
            this.moves = moves;
        }
    }

    static Visit findStart(String[] board) {
        int row = 0;
        while (!board[row].contains("S")) {
            row++;
        }
        return new Visit(row, board[row].indexOf('S'), 0);
    }

    static boolean isFree(String[] board, int row, int column) {
        return row >= 0 && row < board.length
                && column >= 0 && column < board[row].length()
                && board[row].charAt(column) != '#';
    }

    static int fewestMoves(String[] board) {
        boolean[][] seen = new boolean[board.length][board[0].length()];
        Queue<Visit> queue = new ArrayDeque<>();
        Visit start = findStart(board);
        seen[start.row][start.column] = true;
        queue.add(start);
        while (!queue.isEmpty()) {
            // Cells leave in the order that they joined, so the nearest ones leave first.
            Visit here = queue.remove();
            if (board[here.row].charAt(here.column) == 'T') {
                return here.moves;
            }
            for (int[] jump : JUMPS) {
                int row = here.row + jump[0];
                int column = here.column + jump[1];
                if (isFree(board, row, column) && !seen[row][column]) {
                    seen[row][column] = true;
                    queue.add(new Visit(row, column, here.moves + 1));
                }
            }
        }
        return -1;
    }

    static String[] readBoard(Scanner input) {
        String[] board = new String[input.nextInt()];
        input.nextInt(); // The width: each row knows its own length.
        for (int row = 0; row < board.length; row++) {
            board[row] = input.next();
        }
        return board;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int boardCount = input.nextInt();
        for (int i = 0; i < boardCount; i++) {
            System.out.println(fewestMoves(readBoard(input)));
        }
    }
}
