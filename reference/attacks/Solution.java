// Count the pieces that no other piece attacks.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Solution {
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
        return a.row == b.row || a.column == b.column;
    }

    static boolean sameDiagonal(Piece a, Piece b) {
        return Math.abs(a.row - b.row) == Math.abs(a.column - b.column);
    }

    // The two pieces must share a line or a diagonal.
    static boolean clearBetween(char[][] board, Piece a, Piece b) {
        int rowStep = Integer.signum(b.row - a.row);
        int columnStep = Integer.signum(b.column - a.column);
        int row = a.row + rowStep;
        int column = a.column + columnStep;
        while (row != b.row || column != b.column) {
            if (board[row][column] != '.') {
                return false;
            }
            row += rowStep;
            column += columnStep;
        }
        return true;
    }

    static boolean attacks(char[][] board, Piece attacker, Piece target) {
        int rowsApart = Math.abs(attacker.row - target.row);
        int columnsApart = Math.abs(attacker.column - target.column);
        boolean straight = sameLine(attacker, target);
        boolean diagonal = sameDiagonal(attacker, target);
        switch (attacker.kind) {
            case 'R':
                return straight && clearBetween(board, attacker, target);
            case 'B':
                return diagonal && clearBetween(board, attacker, target);
            case 'Q':
                return (straight || diagonal) && clearBetween(board, attacker, target);
            case 'N':
                return (rowsApart == 1 && columnsApart == 2)
                        || (rowsApart == 2 && columnsApart == 1);
            case 'K':
                return Math.max(rowsApart, columnsApart) == 1;
            default:
                return false;
        }
    }

    static boolean isSafe(char[][] board, List<Piece> pieces, Piece target) {
        return !pieces.stream().anyMatch(other -> other != target && attacks(board, other, target));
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
