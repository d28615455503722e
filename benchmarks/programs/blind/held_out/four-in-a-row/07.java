import java.util.*;

public class Main {
    static boolean hasFour(String[] rows, int h, int w, char p) {
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w - 4; j++)
                if (line(rows, i, j, 0, 1, p)) return true;
        for (int i = 0; i < h - 4; i++)
            for (int j = 0; j < w; j++)
                if (line(rows, i, j, 1, 0, p)) return true;
        for (int i = 0; i < h - 4; i++)
            for (int j = 0; j < w - 4; j++)
                if (line(rows, i, j, 1, 1, p)) return true;
        for (int i = 0; i < h - 4; i++)
            for (int j = 3; j < w; j++)
                if (line(rows, i, j, 1, -1, p)) return true;
        return false;
    }

    static boolean line(String[] rows, int i, int j, int di, int dj, char p) {
        for (int k = 0; k < 4; k++) {
            if (rows[i + k * di].charAt(j + k * dj) != p) return false;
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        while (t-- > 0) {
            int h = in.nextInt();
            int w = in.nextInt();
            String[] rows = new String[h];
            for (int i = 0; i < h; i++) rows[i] = in.next();
            boolean x = hasFour(rows, h, w, 'X');
            boolean o = hasFour(rows, h, w, 'O');
            if (x && o) System.out.println("both");
            else if (x) System.out.println("X");
            else if (o) System.out.println("O");
            else System.out.println("nobody");
        }
    }
}
