// Find the largest square that one more student can complete.

import java.util.Scanner;

public class Solution {
    static boolean oneCornerToFill(char tribe, char a, char b, char c, char d) {
        return (a == '*' && b == tribe && c == tribe && d == tribe)
                || (a == tribe && b == '*' && c == tribe && d == tribe)
                || (a == tribe && b == tribe && c == '*' && d == tribe)
                || (a == tribe && b == tribe && c == tribe && d == '*');
    }

    // A square whose side goes `down` rows and `across` columns fits in an upright box, with one
    // corner on each edge of the box. Try that box in every place on the grid.
    static boolean canComplete(char[][] grid, char tribe, int down, int across) {
        int span = down + across;
        for (int top = 0; top + span < grid.length; top++) {
            for (int left = 0; left + span < grid.length; left++) {
                char a = grid[top][left + down];
                char b = grid[top + down][left + span];
                char c = grid[top + span][left + across];
                char d = grid[top + across][left];
                if (oneCornerToFill(tribe, a, b, c, d)) {
                    return true;
                }
            }
        }
        return false;
    }

    static int largestArea(char[][] grid, char tribe) {
        int best = 0;
        for (int down = 0; down < grid.length; down++) {
            for (int across = 1; down + across < grid.length; across++) {
                int area = down * down + across * across;
                if (area > best && canComplete(grid, tribe, down, across)) {
                    best = area;
                }
            }
        }
        return best;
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
