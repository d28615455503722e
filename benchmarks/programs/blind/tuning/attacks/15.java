import java.util.*;

public class Main {
    static char[][] board;

    static boolean clear(int[] a, int[] b) {
        int dr = Integer.signum(b[0] - a[0]);
        int dc = Integer.signum(b[1] - a[1]);
        int r = a[0] + dr, c = a[1] + dc;
        while (r != b[0] || c != b[1]) {
            if (board[r][c] != '.') return false;
            r += dr;
            c += dc;
        }
        return true;
    }

    static boolean attacks(int[] a, int[] b) {
        int x = Math.abs(a[0] - b[0]);
        int y = Math.abs(a[1] - b[1]);
        boolean result = false;
        switch (board[a[0]][a[1]]) {
            case 'K':
                result = x <= 1 && y <= 1;
                break;
            case 'N':
                result = x * y == 2;
                break;
            case 'R':
                result = (x == 0 || y == 0) && clear(a, b);
            case 'B':
                result = x == y && clear(a, b);
                break;
            case 'Q':
                result = (x == 0 || y == 0 || x == y) && clear(a, b);
        }
        return result;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        while (t-- > 0) {
            int h = in.nextInt();
            int w = in.nextInt();
            board = new char[h][];
            ArrayList<int[]> pieces = new ArrayList<>();
            for (int i = 0; i < h; i++) {
                board[i] = in.next().toCharArray();
                for (int j = 0; j < w; j++)
                    if (board[i][j] != '.') pieces.add(new int[] {i, j});
            }
            int count = 0;
            for (int[] p : pieces) {
                if (!pieces.stream().anyMatch(q -> q != p && attacks(q, p))) count++;
            }
            System.out.println(count);
        }
    }
}
