// List the numbers of each grid in spiral order.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Solution {
    static List<Integer> spiral(int[][] grid) {
        // grid[row][column] is one number. Rows and columns count from 0.
        // The grid has grid.length rows and grid[0].length columns.
        List<Integer> numbers = new ArrayList<>();
        // The cells still to visit are within these bounds, ends included.
        int top = 0;
        int bottom = grid.length - 1;
        int left = 0;
        int right = grid[0].length - 1;
        while (top <= bottom && left <= right) {
            for (int column = left; column <= right; column++) {
                numbers.add(grid[top][column]);
            }
            top++;
            for (int row = top; row <= bottom; row++) {
                numbers.add(grid[row][right]);
            }
            right--;
            // If only one row or one column was left, it is used up, and there is no way back.
            if (top > bottom || left > right) {
                break;
            }
            for (int column = right; column >= left; column--) {
                numbers.add(grid[bottom][column]);
            }
            bottom--;
            for (int row = bottom; row >= top; row--) {
                numbers.add(grid[row][left]);
            }
            left++;
        }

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
