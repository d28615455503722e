import java.util.Scanner;

class Main {
    static int n;
    static char[][] map;

    static boolean has(int r, int c, char who) {
        return r >= 0 && c >= 0 && r < n && c < n && map[r][c] == who;
    }

    static int bestAt(int r, int c, char who) {
        int best = 0;
        for (int dr = -n; dr <= n; dr++) {
            for (int dc = -n; dc <= n; dc++) {
                if (has(r + dr, c + dc, who) && has(r + dc, c - dr, who) && has(r + dr + dc, c + dc - dr, who)) {
                    best = dr * dr + dc * dc;
                }
            }
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        n = input.nextInt();
        while (n != -1) {
            map = new char[n][];
            for (int i = 0; i < n; i++) map[i] = input.next().toCharArray();
            char who = input.next().charAt(0);
            int area = 0;
            for (int r = 0; r < n; r++)
                for (int c = 0; c < n; c++)
                    if (map[r][c] == '*') area = Math.max(area, bestAt(r, c, who));
            System.out.println(area);
            n = input.nextInt();
        }
    }
}
