import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static class Piece {
        int row, col;
        char type;

        Piece(int row, int col, char type) {
            this.row = row;
            this.col = col;
            this.type = type;
        }
    }

    static String[] board;

    static boolean canTake(Piece a, Piece b) {
        int dy = Math.abs(a.row - b.row);
        int dx = Math.abs(a.col - b.col);
        if (a.type == 'K') return dy <= 1 && dx <= 1;
        if (a.type == 'N') return dy + dx == 3;
        boolean line = (dy == 0 && dx > 0) || (dx == 0 && dy > 0);
        boolean diagonal = dy == dx && dx > 0;
        if (a.type == 'R' && !line) return false;
        if (a.type == 'B' && !diagonal) return false;
        if (!line && !diagonal) return false;
        for (int k = 1; k < Math.max(dx, dy); k++) {
            int r = a.row + k * Integer.signum(b.row - a.row);
            int c = a.col + k * Integer.signum(b.col - a.col);
            if (board[r].charAt(c) != '.') return false;
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        while (t-- > 0) {
            int h = in.nextInt();
            int w = in.nextInt();
            board = new String[h];
            ArrayList<Piece> list = new ArrayList<>();
            for (int i = 0; i < h; i++) {
                board[i] = in.next();
                for (int j = 0; j < w; j++) {
                    if (board[i].charAt(j) != '.') list.add(new Piece(i, j, board[i].charAt(j)));
                }
            }
            int count = 0;
            for (Piece victim : list) {
                boolean ok = true;
                for (Piece other : list) {
                    if (canTake(other, victim)) ok = false;
                }
                if (ok) count++;
            }
            System.out.println(count);
        }
    }
}
