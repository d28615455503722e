import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DX = {1, 1, -1, -1, 2, 2, -2, -2};
    static final int[] DY = {2, -2, 2, -2, 1, -1, 1, -1};

    static int search(String[] rows, int h, int w) {
        boolean[][] been = new boolean[h][w];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int y = 0; y < h; y++) {
            int x = rows[y].indexOf('S');
            if (x != -1) {
                queue.add(new int[] {y, x});
                been[y][x] = true;
            }
        }
        int moves = 0;
        while (!queue.isEmpty()) {
            int[] here = queue.remove();
            moves++;
            for (int i = 0; i < 8; i++) {
                int y = here[0] + DY[i];
                int x = here[1] + DX[i];
                if (y >= 0 && x >= 0 && y < h && x < w && !been[y][x] && rows[y].charAt(x) != '#') {
                    if (rows[y].charAt(x) == 'T') {
                        return moves;
                    }
                    been[y][x] = true;
                    queue.add(new int[] {y, x});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int t = scan.nextInt();
        for (int i = 0; i < t; i++) {
            int h = scan.nextInt();
            int w = scan.nextInt();
            String[] rows = new String[h];
            for (int y = 0; y < h; y++) rows[y] = scan.next();
            System.out.println(search(rows, h, w));
        }
    }
}
