import java.io.*;
import java.util.*;

class Main {
    static int h, w;
    static String[] rows;
    static boolean[][] danger;

    static boolean touch(int r, int c) {
        if (r < 0 || r >= h || c < 0 || c >= w) return true;
        danger[r][c] = true;
        return rows[r].charAt(c) != '.';
    }

    static void cross(int r, int c) {
        for (int i = r - 1; i >= 0; i--) touch(i, c);
        for (int i = r + 1; i < h; i++) if (touch(i, c)) break;
        for (int j = c - 1; j >= 0; j--) if (touch(r, j)) break;
        for (int j = c + 1; j < w; j++) if (touch(r, j)) break;
    }

    static void slant(int r, int c) {
        for (int a = -1; a <= 1; a += 2)
            for (int b = -1; b <= 1; b += 2) {
                int k = 1;
                while (!touch(r + a * k, c + b * k)) k++;
            }
    }

    static void near(int r, int c, int lo, int hi) {
        for (int a = -2; a <= 2; a++)
            for (int b = -2; b <= 2; b++)
                if (a * a + b * b >= lo && a * a + b * b <= hi) touch(r + a, c + b);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine().trim());
        while (t-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            h = Integer.parseInt(st.nextToken());
            w = Integer.parseInt(st.nextToken());
            rows = new String[h];
            danger = new boolean[h][w];
            for (int i = 0; i < h; i++) rows[i] = br.readLine();
            for (int i = 0; i < h; i++)
                for (int j = 0; j < w; j++)
                    switch (rows[i].charAt(j)) {
                        case 'R':
                            cross(i, j);
                            break;
                        case 'B':
                            slant(i, j);
                            break;
                        case 'Q':
                            cross(i, j);
                            slant(i, j);
                            break;
                        case 'N':
                            near(i, j, 5, 5);
                            break;
                        case 'K':
                            near(i, j, 1, 2);
                            break;
                    }
            int total = 0;
            for (int i = 0; i < h; i++)
                for (int j = 0; j < w; j++)
                    if (rows[i].charAt(j) != '.' && !danger[i][j]) total++;
            System.out.println(total);
        }
    }
}
