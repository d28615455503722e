// Count the islands on each map, and find the size of the largest.

import java.util.Scanner;

public class Solution {
    static class Islands {
        int count;
        int largest;
    }

    // Turns the island at this cell into water, and returns its size.
    // The calls go at most 2,500 deep, which the stack can hold.
    static int flood(char[][] grid, int row, int column) {
        int height = grid.length;
        int width = grid[0].length;
        boolean isInside = row >= 0 && row < height && column >= 0 && column < width;
        if (!isInside || grid[row][column] != '#') {
            return 0;
        }
        grid[row][column] = '.';
        int size = 1;
        size += flood(grid, row - 1, column);
        size += flood(grid, row + 1, column);
        size += flood(grid, row, column - 1);
        size += flood(grid, row, column + 1);
        return size;
    }

    static Islands survey(char[][] grid) {
        // grid[row][column] is '#' for land and '.' for water.
        // The map has grid.length rows and grid[0].length columns.
        Islands islands = new Islands();
        int height = grid.length;
        int width = grid[0].length;
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                int size = flood(grid, row, column);
                if (size > 0) {
                    islands.count++;
                }
                if (size > islands.largest) {
                    islands.largest = size;
                }
            }
        }

        return islands;
    }

    static char[][] readGrid(Scanner input) {
        int height = input.nextInt();
        input.nextInt(); // The width: each row knows its own length.
        char[][] grid = new char[height][];
        for (int row = 0; row < height; row++) {
            grid[row] = input.next().toCharArray();
        }
        return grid;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int gridCount = input.nextInt();
        for (int i = 0; i < gridCount; i++) {
            char[][] grid = readGrid(input);
            Islands islands = survey(grid);
            System.out.println(islands.count + " " + islands.largest);
        }
    }
}
