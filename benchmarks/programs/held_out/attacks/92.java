import java.util.Scanner;

class Main {
    static char[][] board;

    static boolean nothingBetween(int r, int c, int tr, int tc) {
        int n = Math.max(Math.abs(tr - r), Math.abs(tc - c));
        for (int i = 1; i < n; i++) {
            if (board[r + i * Integer.signum(tr - r)][c + i * Integer.signum(tc - c)] != '.') return false;
        }
        return true;
    }

    static boolean threatens(int r, int c, int tr, int tc) {
        int dr = Math.abs(tr - r), dc = Math.abs(tc - c);
        boolean straight = r == tr || c == tc;
        boolean diagonal = dr == dc;
        boolean result = false;
        switch (board[r][c]) {
            case 'R':
                if (straight) result = nothingBetween(r, c, tr, tc);
                break;
            case 'B':
                if (diagonal) result = nothingBetween(r, c, tr, tc);
                break;
            case 'Q':
                if (straight || diagonal) result = nothingBetween(r, c, tr, tc);
                break;
            case 'N':
                if (dr + dc == 3) result = true;
                break;
            case 'K':
                if (Math.max(dr, dc) == 1) result = true;
                break;
        }
        return result;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        while (t-- > 0) {
            int h = in.nextInt(), w = in.nextInt(), safe = 0;
            board = new char[h][];
            for (int i = 0; i < h; i++) board[i] = in.next().toCharArray();
            for (int a = 0; a < h * w; a++) {
                if (board[a / w][a % w] == '.') continue;
                int attackers = 0;
                for (int b = 0; b < h * w; b++)
                    if (a != b && threatens(b / w, b % w, a / w, a % w)) attackers++;
                if (attackers == 0) safe++;
            }
            System.out.println(safe);
        }
    }
}
