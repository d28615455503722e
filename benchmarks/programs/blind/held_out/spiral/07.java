import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int t = scan.nextInt();
        for (int g = 0; g < t; g++) {
            int h = scan.nextInt();
            int w = scan.nextInt();
            int[][] grid = new int[h][w];
            for (int i = 0; i < h; i++)
                for (int j = 0; j < w; j++)
                    grid[i][j] = scan.nextInt();

            int rowStart = 0, rowEnd = h - 1, colStart = 0, colEnd = w - 1;
            while (rowStart < rowEnd && colStart < colEnd) {
                for (int j = colStart; j <= colEnd; j++)
                    System.out.print(grid[rowStart][j] + " ");
                rowStart++;
                for (int i = rowStart; i <= rowEnd; i++)
                    System.out.print(grid[i][colEnd] + " ");
                colEnd--;
                for (int j = colEnd; j >= colStart; j--)
                    System.out.print(grid[rowEnd][j] + " ");
                rowEnd--;
                for (int i = rowEnd; i >= rowStart; i--)
                    System.out.print(grid[i][colStart] + " ");
                colStart++;
            }
        }
    }
}
