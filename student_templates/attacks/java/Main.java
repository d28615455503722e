// Count the pieces that no other piece attacks.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static class Piece {
        final char kind;
        final int row;
        final int column;

        Piece(char kind, int row, int column) {
            this.kind = kind;
            this.row = row;
            this.column = column;
        }
    }

    static boolean sameLine(Piece a, Piece b) {
        // TODO: are the two pieces in the same row or the same column?
        return false;
    }

    static boolean sameDiagonal(Piece a, Piece b) {
        // TODO: are the two pieces on one diagonal?
        return false;
    }

    static boolean clearBetween(char[][] board, Piece a, Piece b) {
        // TODO: is every cell between the two pieces empty? They share a line or a diagonal.
        return false;
    }

    static boolean attacks(char[][] board, Piece attacker, Piece target) {
        // TODO: does the attacker attack the target? Use the three functions above.
        return false;
    }

    static boolean isSafe(char[][] board, List<Piece> pieces, Piece target) {
        // TODO: is the target attacked by none of the other pieces?
        return false;
    }

    static List<Piece> findPieces(char[][] board) {
        List<Piece> pieces = new ArrayList<>();
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                if (board[row][column] != '.') {
                    pieces.add(new Piece(board[row][column], row, column));
                }
            }
        }
        return pieces;
    }

    static int countSafe(char[][] board) {
        List<Piece> pieces = findPieces(board);
        int count = 0;
        for (Piece piece : pieces) {
            if (isSafe(board, pieces, piece)) {
                count++;
            }
        }
        return count;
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
            System.out.println(countSafe(readBoard(input)));
        }
    }
}
