import java.util.Scanner;

class Main {
    static char[][] b;

    static boolean pathFree(int r1, int c1, int r2, int c2) {
        int dr = Integer.signum(r2 - r1);
        int dc = Integer.signum(c2 - c1);
        int dist = Math.max(Math.abs(r2 - r1), Math.abs(c2 - c1));
        for (int i = 1; i <= dist; i++) {
            if (b[r1 + i * dr][c1 + i * dc] != '.') {
                return false;
            }
        }
        return true;
    }

    static boolean attacks(int r1, int c1, int r2, int c2) {
        char p = b[r1][c1];
        int dr = Math.abs(r1 - r2);
        int dc = Math.abs(c1 - c2);
        boolean straight = dr == 0 || dc == 0;
        boolean diagonal = dr == dc;
        if (p == 'R') return straight && pathFree(r1, c1, r2, c2);
        if (p == 'B') return diagonal && pathFree(r1, c1, r2, c2);
        if (p == 'Q') return (straight || diagonal) && pathFree(r1, c1, r2, c2);
        if (p == 'N') return dr * dc == 2;
        if (p == 'K') return dr + dc == 1;
        return false;
    }

    static boolean isSafe(int r, int c) {
        for (int i = 0; i < b.length; i++) {
            for (int j = 0; j < b[i].length; j++) {
                if (i == r && j == c) continue;
                if (attacks(i, j, r, c)) return false;
            }
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        for (int k = 0; k < t; k++) {
            int h = in.nextInt();
            int w = in.nextInt();
            b = new char[h][];
            for (int i = 0; i < h; i++) b[i] = in.next().toCharArray();
            int count = 0;
            for (int i = 0; i < h; i++)
                for (int j = 0; j < w; j++)
                    if (b[i][j] != '.' && isSafe(i, j)) count++;
            System.out.println(count);
        }
    }
}
