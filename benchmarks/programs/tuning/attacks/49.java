import java.io.*;

class Main {
    static int h, w;
    static String[] rows;
    static boolean[][] covered;

    static boolean inside(int r, int c) {
        return r >= 0 && r < h && c >= 0 && c < w;
    }

    static void slide(int r, int c, int dr, int dc) {
        if (!inside(r + dr, c + dc)) return;
        covered[r + dr][c + dc] = true;
        if (rows[r + dr].charAt(c + dc) == '.') slide(r + dr, c + dc, dr, dc);
    }

    static void cover(int r, int c) {
        char p = rows[r].charAt(c);
        for (int dr = -2; dr <= 2; dr++) {
            for (int dc = -2; dc <= 2; dc++) {
                if ((dr == 0 && dc == 0) || !inside(r + dr, c + dc)) continue;
                boolean near = Math.abs(dr) <= 1 && Math.abs(dc) <= 1;
                if (p == 'N' && Math.abs(dr * dc) == 2) covered[r + dr][c + dc] = true;
                if (p == 'K' && near) covered[r + dr][c + dc] = true;
                if (p == 'Q' && near) slide(r, c, dr, dc);
                if (p == 'R' && near && dr * dc == 0) slide(r, c, dr, dc);
                if (p == 'B' && near && dr == dc) slide(r, c, dr, dc);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine().trim());
        while (t-- > 0) {
            String[] parts = br.readLine().trim().split(" ");
            h = Integer.parseInt(parts[0]);
            w = Integer.parseInt(parts[1]);
            rows = new String[h];
            covered = new boolean[h][w];
            for (int r = 0; r < h; r++) rows[r] = br.readLine();
            for (int r = 0; r < h; r++)
                for (int c = 0; c < w; c++) cover(r, c);
            int total = 0;
            for (int r = 0; r < h; r++)
                for (int c = 0; c < w; c++)
                    if (rows[r].charAt(c) != '.' && !covered[r][c]) total++;
            System.out.println(total);
        }
    }
}
