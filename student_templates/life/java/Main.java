// Work out each grid after one step of the Game of Life.

import java.util.Scanner;

public class Main {
    static int liveNeighbours(char[][] grid, int row, int column) {
        // grid[row][column] is '#' or '.'. Rows and columns count from 0.
        // The grid has grid.length rows and grid[0].length columns.
        // TODO: return how many of this cell's neighbours are alive.
        return 0;
    }

    static char[][] step(char[][] grid) {
        // TODO: return the grid as it is one step later. Use the function above.
        return grid;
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
