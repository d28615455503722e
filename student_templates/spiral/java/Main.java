// List the numbers of each grid in spiral order.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static List<Integer> spiral(int[][] grid) {
        // grid[row][column] is one number. Rows and columns count from 0.
        // The grid has grid.length rows and grid[0].length columns.
        List<Integer> numbers = new ArrayList<>();
        // TODO: add the grid's numbers to `numbers`, in the order in which the spiral meets them.

        return numbers;
    }

    static int[][] readGrid(Scanner input) {
        int height = input.nextInt();
        int width = input.nextInt();
        int[][] grid = new int[height][width];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                grid[row][column] = input.nextInt();
            }
        }
        return grid;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int gridCount = input.nextInt();
        for (int i = 0; i < gridCount; i++) {
            int[][] grid = readGrid(input);
            for (int number : spiral(grid)) {
                System.out.print(number + " ");
            }
            System.out.println();
        }
    }
}
