// Wrong on purpose: a knight attacks wherever the differences add to 3.

import java.util.Scanner;

public class Main {
    static boolean hits(String[] rows, int y, int x, int dy, int dx) {
        char kind = rows[y].charAt(x);
        int steps = Math.max(Math.abs(dy), Math.abs(dx));
        if (kind == 'N') return Math.abs(dy) + Math.abs(dx) == 3;
        if (kind == 'K') return steps == 1;
        String movers = dy * dx == 0 ? "RQ" : dy * dy == dx * dx ? "BQ" : "";
        if (steps == 0 || movers.indexOf(kind) < 0) return false;
        for (int i = 1; i < steps; i++) {
            if (rows[y + dy / steps * i].charAt(x + dx / steps * i) != '.') return false;
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int boards = in.nextInt(); boards > 0; boards--) {
            int h = in.nextInt(), w = in.nextInt(), safe = 0;
            String[] rows = new String[h];
            for (int y = 0; y < h; y++) rows[y] = in.next();
            for (int to = 0; to < h * w; to++) {
                boolean ok = rows[to / w].charAt(to % w) != '.';
                for (int from = 0; ok && from < h * w; from++) {
                    ok = !hits(rows, from / w, from % w, to / w - from / w, to % w - from % w);
                }
                if (ok) safe++;
            }
            System.out.println(safe);
        }
    }
}
