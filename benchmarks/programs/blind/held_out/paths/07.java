import java.util.*;

public class Main {
    static int countWays(String[] town, int h, int w) {
        int[][] ways = new int[h][w];
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) {
                if (town[r].charAt(c) == '#') {
                    ways[r][c] = 0;
                } else if (r == 0 && c == 0) {
                    ways[r][c] = 1;
                } else if (r == 0) {
                    ways[r][c] = ways[r][c - 1];
                } else if (c == 0) {
                    ways[r][c] = ways[r - 1][c];
                } else {
                    ways[r][c] = ways[r - 1][c] + ways[r][c - 1];
                }
            }
        }
        return ways[h - 1][w - 1];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        while (t-- > 0) {
            int h = in.nextInt();
            int w = in.nextInt();
            String[] town = new String[h];
            for (int r = 0; r < h; r++) {
                town[r] = in.next();
            }
            int oneWay = countWays(town, h, w);
            long total = oneWay * oneWay;
            System.out.println(total);
        }
    }
}
