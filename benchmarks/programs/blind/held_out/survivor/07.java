import java.util.*;

public class Main {
    static int n;
    static char[][] grid;

    static boolean inside(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < n;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        while (n != -1) {
            grid = new char[n][];
            for (int i = 0; i < n; i++) {
                grid[i] = sc.next().toCharArray();
            }
            char tribe = sc.next().charAt(0);
            double max = 0;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (grid[r][c] != '*') continue;
                    for (int a = 0; a < n; a++) {
                        for (int b = 0; b < n; b++) {
                            if (inside(r + a, c + b) && inside(r - b, c + a) && inside(r + a - b, c + a + b)) {
                                if (grid[r + a][c + b] == tribe && grid[r - b][c + a] == tribe
                                        && grid[r + a - b][c + a + b] == tribe) {
                                    max = Math.max(max, Math.pow(a, 2) + Math.pow(b, 2));
                                }
                            }
                        }
                    }
                }
            }
            System.out.println(max);
            n = sc.nextInt();
        }
    }
}
