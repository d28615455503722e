// Find the largest square that one more student can complete.

import java.util.Scanner;

public class Main {
    static int largestArea(char[][] grid, char tribe) {
        // TODO: return the area of the largest square that the tribe (k or d) can complete.
        return 0;
    }

    static char[][] readGrid(Scanner input, int size) {
        char[][] grid = new char[size][];
        for (int row = 0; row < size; row++) {
            grid[row] = input.next().toCharArray();
        }
        return grid;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int size = input.nextInt();
        while (size != -1) {
            char[][] grid = readGrid(input, size);
            char tribe = input.next().charAt(0);
            System.out.println(largestArea(grid, tribe));
            size = input.nextInt();
        }
    }
}
