// Show in every empty cell how many mines are next to it.

import java.util.Scanner;

public class Main {
    static int countMines(char[][] field, int row, int column) {
        // field[row][column] is one cell, '*' or '.'. Rows and columns count from 0.
        // The field has field.length rows and field[0].length columns.
        // TODO: return how many of this cell's neighbours hold a mine.
        return 0;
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
