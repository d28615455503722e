import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static int[] dr = {2, 2, -2, -2, 1, 1, -1, -1};
    static int[] dc = {1, -1, 1, -1, 2, -2, 2, -2};
    static ArrayDeque<int[]> queue = new ArrayDeque<>();

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int t = s.nextInt();
        for (int i = 0; i < t; i++) {
            int h = s.nextInt();
            int w = s.nextInt();
            String[] board = new String[h];
            boolean[][] seen = new boolean[h][w];
            for (int r = 0; r < h; r++) {
                board[r] = s.next();
                int c = board[r].indexOf('S');
                if (c >= 0) {
                    queue.add(new int[] {r, c, 0});
                    seen[r][c] = true;
                }
            }
            int answer = -1;
            while (!queue.isEmpty() && answer == -1) {
                int[] now = queue.remove();
                for (int k = 0; k < 8; k++) {
                    int r = now[0] + dr[k];
                    int c = now[1] + dc[k];
                    if (r < 0 || r >= h || c < 0 || c >= w) continue;
                    if (seen[r][c] || board[r].charAt(c) == '#') continue;
                    if (board[r].charAt(c) == 'T') answer = now[2] + 1;
                    seen[r][c] = true;
                    queue.add(new int[] {r, c, now[2] + 1});
                }
            }
            System.out.println(answer);
        }
    }
}
