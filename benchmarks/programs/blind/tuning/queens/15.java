import java.util.Scanner;

public class Main {
    static int n;
    static String[] rows;
    static int[] pick;
    static boolean[] col, diagA, diagB;

    static boolean put(int r) {
        if (r == n) return true;
        for (int c = 0; c < n; c++) {
            if (rows[r].charAt(c) == '#') continue;
            if (col[c] || diagA[r + c] || diagB[r - c + n]) continue;
            col[c] = true;
            diagA[r + c] = true;
            diagB[r - c + n] = true;
            pick[r] = c + 1;
            if (put(r + 1)) return true;
            col[c] = false;
            diagA[r + c] = false;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        while (t-- > 0) {
            n = sc.nextInt();
            rows = new String[n];
            for (int i = 0; i < n; i++) rows[i] = sc.next();
            pick = new int[n];
            col = new boolean[n];
            diagA = new boolean[2 * n];
            diagB = new boolean[2 * n];
            if (put(0)) {
                String line = "";
                for (int p : pick) line += p + " ";
                System.out.println(line.trim());
            } else {
                System.out.println("impossible");
            }
        }
    }
}
