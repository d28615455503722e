import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Main {
    static int solve(char[][] g, char t) {
        int n = g.length;
        int best = 0;
        // the two students are opposite corners
        for (int r1 = 0; r1 < n; r1++) {
            for (int c1 = 0; c1 < n; c1++) {
                if (g[r1][c1] != t) continue;
                for (int r2 = 0; r2 < n; r2++) {
                    for (int c2 = 0; c2 < n; c2++) {
                        if (g[r2][c2] != t) continue;
                        int dr = r2 - r1, dc = c2 - c1;
                        if ((dr + dc) % 2 != 0) continue;
                        if (dr != 0 && dc != 0 && Math.abs(dr) != Math.abs(dc)) continue;
                        int r3 = (r1 + r2 + dc) / 2, c3 = (c1 + c2 - dr) / 2;
                        int r4 = (r1 + r2 - dc) / 2, c4 = (c1 + c2 + dr) / 2;
                        if (r3 < 0 || c3 < 0 || r4 < 0 || c4 < 0) continue;
                        if (r3 >= n || c3 >= n || r4 >= n || c4 >= n) continue;
                        if (g[r3][c3] == t && g[r4][c4] == '*') {
                            best = Math.max(best, (dr * dr + dc * dc) / 2);
                        }
                    }
                }
            }
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine().trim());
        while (n != -1) {
            char[][] g = new char[n][];
            for (int i = 0; i < n; i++) g[i] = reader.readLine().toCharArray();
            String name = reader.readLine().trim();
            System.out.println(solve(g, name.equals("k") ? 'k' : 'd'));
            n = Integer.parseInt(reader.readLine().trim());
        }
    }
}
