import java.util.Scanner;

public class Main {
    static int[] rowStep = {0, 1, 0, -1};
    static int[] colStep = {1, 0, -1, 0};
    static int facing = 0;

    static String walk(int[][] grid, int h, int w) {
        boolean[][] visited = new boolean[h][w];
        int row = 0;
        int col = 0;
        visited[0][0] = true;
        String line = "" + grid[0][0];
        int seen = 1;
        while (seen < h * w) {
            int r = row + rowStep[facing];
            int c = col + colStep[facing];
            if (r < 0 || r == h || c < 0 || c == w || visited[r][c]) {
                facing = (facing + 1) % 4;
            } else {
                row = r;
                col = c;
                visited[r][c] = true;
                line += " " + grid[r][c];
                seen++;
            }
        }
        return line;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        while (t-- > 0) {
            int h = sc.nextInt(), w = sc.nextInt();
            int[][] grid = new int[h][w];
            for (int i = 0; i < h * w; i++) grid[i / w][i % w] = sc.nextInt();
            System.out.println(walk(grid, h, w));
        }
    }
}
