import java.util.Scanner;

public class Main {
    private static int countAlive(String[] grid, int row, int col) {
        int total = 0;
        for (int r = row - 1; r <= row + 1; r++) {
            for (int c = col - 1; c <= col + 1; c++) {
                if (r == row && c == col) continue;
                if (r < 0 || r >= grid.length) continue;
                if (c < 0 || c >= grid[r].length()) continue;
                if (grid[r].charAt(c) == '#') total++;
            }
        }
        return total;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int numGrids = input.nextInt();
        for (int g = 0; g < numGrids; g++) {
            int height = input.nextInt();
            int width = input.nextInt();
            String[] grid = new String[height];
            for (int r = 0; r < height; r++) {
                grid[r] = input.next();
            }
            for (int r = 0; r < height; r++) {
                StringBuilder sb = new StringBuilder();
                for (int c = 0; c < width; c++) {
                    int n = countAlive(grid, r, c);
                    if (grid[r].charAt(c) == '#') {
                        sb.append(n == 2 || n == 3 ? '#' : '.');
                    } else {
                        sb.append(n >= 3 ? '#' : '.');
                    }
                }
                System.out.println(sb);
            }
            System.out.println();
        }
    }
}
