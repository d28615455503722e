import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine());
        int[][] moves = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        for (int m = 0; m < t; m++) {
            String[] dims = br.readLine().split(" ");
            int h = Integer.parseInt(dims[0]);
            int w = Integer.parseInt(dims[1]);
            char[][] map = new char[h][];
            for (int i = 0; i < h; i++) map[i] = br.readLine().toCharArray();

            int numIslands = 0;
            int maxSize = 0;
            for (int i = 0; i < h; i++) {
                for (int j = 0; j < w; j++) {
                    if (map[i][j] != '#') continue;
                    numIslands++;
                    int size = 0;
                    Queue<int[]> q = new LinkedList<>();
                    q.add(new int[] {i, j});
                    map[i][j] = 'p';
                    while (!q.isEmpty()) {
                        int[] cell = q.remove();
                        size++;
                        for (int[] mv : moves) {
                            int y = cell[0] + mv[0];
                            int x = cell[1] + mv[1];
                            if (y > 0 && y < h && x > 0 && x < w && map[y][x] == '#') {
                                map[y][x] = 'p';
                                q.add(new int[] {y, x});
                            }
                        }
                    }
                    maxSize = Math.max(maxSize, size);
                }
            }
            System.out.println(numIslands + " " + maxSize);
        }
    }
}
