import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static int[][] jumps = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        int boards = input.nextInt();
        for (int b = 0; b < boards; b++) {
            int h = input.nextInt();
            int w = input.nextInt();
            char[][] cells = new char[h][];
            for (int r = 0; r < h; r++) {
                String s = input.next();
                cells[r] = s.toCharArray();
                if (s.contains("S")) {
                    queue.add(new int[] {r, s.indexOf('S'), 0});
                }
            }
            int answer = -1;
            while (!queue.isEmpty() && answer == -1) {
                int[] now = queue.remove();
                for (int[] j : jumps) {
                    int r = now[0] + j[0];
                    int c = now[1] + j[1];
                    if (r < 0 || c < 0 || r >= h || c >= w) continue;
                    if (cells[r][c] == 'T') {
                        answer = now[2] + 1;
                    } else if (cells[r][c] == '.') {
                        cells[r][c] = '#';
                        queue.add(new int[] {r, c, now[2] + 1});
                    }
                }
            }
            System.out.println(answer);
        }
    }
}
