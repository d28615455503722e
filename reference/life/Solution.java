// Work out each grid after one step of the Game of Life.

import java.util.Scanner;

public class Solution {
    // Nothing lives outside the grid.
    static boolean isAlive(char[][] grid, int row, int column) {
        int height = grid.length;
        int width = grid[0].length;
        boolean isInside = row >= 0 && row < height && column >= 0 && column < width;
        return isInside && grid[row][column] == '#';
    }

    static int liveNeighbours(char[][] grid, int row, int column) {
        // grid[row][column] is '#' or '.'. Rows and columns count from 0.
        // The grid has grid.length rows and grid[0].length columns.
        int count = 0;
        for (int nearRow = row - 1; nearRow <= row + 1; nearRow++) {
            for (int nearColumn = column - 1; nearColumn <= column + 1; nearColumn++) {
                boolean isItself = nearRow == row && nearColumn == column;
                if (!isItself && isAlive(grid, nearRow, nearColumn)) {
                    count++;
                }
            }
        }
        return count;
    }

    static char[][] step(char[][] grid) {
        int height = grid.length;
        int width = grid[0].length;
        // The old grid is only read and the new one only written, so all cells change at once.
        char[][] next = new char[height][width];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                int count = liveNeighbours(grid, row, column);
                boolean willLive = count == 3 || (count == 2 && isAlive(grid, row, column));
                next[row][column] = willLive ? '#' : '.';
            }
        }
        return next;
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
            for (char[] row : step(grid)) {
                System.out.println(new String(row));
            }
        }
    }
}
