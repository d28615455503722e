import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[] rowStep = {0, 1, 0, -1};
        int[] colStep = {1, 0, -1, 0};
        int dir = 0;
        int t = sc.nextInt();
        for (int g = 0; g < t; g++) {
            int h = sc.nextInt(), w = sc.nextInt();
            int[][] grid = new int[h][w];
            boolean[][] seen = new boolean[h][w];
            for (int i = 0; i < h; i++)
                for (int j = 0; j < w; j++)
                    grid[i][j] = sc.nextInt();
            int row = 0, col = 0;
            for (int k = 0; k < h * w; k++) {
                System.out.print(grid[row][col] + " ");
                seen[row][col] = true;
                int r = row + rowStep[dir];
                int c = col + colStep[dir];
                if (r < 0 || c < 0 || r >= h || c >= w || seen[r][c]) {
                    dir = (dir + 1) % 4;
                }
                row += rowStep[dir];
                col += colStep[dir];
            }
            System.out.println();
        }
    }
}
