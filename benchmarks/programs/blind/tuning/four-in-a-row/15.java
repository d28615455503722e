import java.io.*;

public class Main {
    static final int[] DR = {0, 1, 1, 1};
    static final int[] DC = {1, 0, 1, -1};

    static String winner(String[] b, int h, int w) {
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) {
                char me = b[r].charAt(c);
                if (me == '.') continue;
                for (int d = 0; d < 4; d++) {
                    int len = 0;
                    int y = r, x = c;
                    while (y < h && x >= 0 && x < w && b[y].charAt(x) == me) {
                        len++;
                        y += DR[d];
                        x += DC[d];
                    }
                    if (len >= 4) {
                        return "" + me;
                    }
                }
            }
        }
        return "nobody";
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine());
        for (int i = 0; i < t; i++) {
            String[] hw = br.readLine().split(" ");
            int h = Integer.parseInt(hw[0]);
            int w = Integer.parseInt(hw[1]);
            String[] b = new String[h];
            for (int r = 0; r < h; r++) b[r] = br.readLine();
            System.out.println(winner(b, h, w));
        }
    }
}
