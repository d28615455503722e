// Count the islands on each map, and find the size of the largest.

import java.util.Scanner;

public class Main {
    static class Islands {
        int count;
        int largest;
    }

    static Islands survey(char[][] grid) {
        // grid[row][column] is '#' for land and '.' for water.
        // The map has grid.length rows and grid[0].length columns.
        Islands islands = new Islands();
        // TODO: set islands.count, and set islands.largest to the size of the largest.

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
