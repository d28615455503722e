// Show in every empty cell how many mines are next to it.

import java.util.Scanner;

public class Solution {
    // A place outside the field holds no mine.
    static boolean isMine(char[][] field, int row, int column) {
        int height = field.length;
        int width = field[0].length;
        if (row < 0 || row >= height || column < 0 || column >= width) {
            return false;
        }
        return field[row][column] == '*';
    }

    static int countMines(char[][] field, int row, int column) {
        // field[row][column] is one cell, '*' or '.'. Rows and columns count from 0.
        // The field has field.length rows and field[0].length columns.
        // This looks at the cell itself too, which does no harm because the cell is empty.
        int count = 0;
        for (int nearRow = row - 1; nearRow <= row + 1; nearRow++) {
            for (int nearColumn = column - 1; nearColumn <= column + 1; nearColumn++) {
                if (isMine(field, nearRow, nearColumn)) {
                    count++;
                }
            }
        }
        return count;
    }

    static void printMap(char[][] field) {
        int height = field.length;
        int width = field[0].length;
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                if (field[row][column] == '*') {
                    System.out.print('*');
                } else {
                    System.out.print(countMines(field, row, column));
                }
            }
            System.out.println();
        }
    }

    static char[][] readField(Scanner input) {
        int height = input.nextInt();
        input.nextInt(); // The width: each row knows its own length.
        char[][] field = new char[height][];
        for (int row = 0; row < height; row++) {
            field[row] = input.next().toCharArray();
        }
        return field;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int fieldCount = input.nextInt();
        for (int i = 0; i < fieldCount; i++) {
            char[][] field = readField(input);
            printMap(field);
        }
    }
}
