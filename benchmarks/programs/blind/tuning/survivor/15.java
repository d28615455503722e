import java.util.Scanner;

public class Main {
    static int n;
    static String[] grid;

    static char get(int r, int c) {
        if (r < 0 || r >= n || c < 0 || c >= n) return ' ';
        return grid[r].charAt(c);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while ((n = in.nextInt()) != -1) {
            grid = new String[n];
            for (int i = 0; i < n; i++) grid[i] = in.next();
            char tribe = in.next().charAt(0);
            char enemy = tribe == 'k' ? 'd' : 'k';
            int max = 0;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (get(r, c) == enemy) continue;
                    for (int a = -r; a < n - r; a++) {
                        for (int b = -c; b < n - c; b++) {
                            if (get(r + a, c + b) == tribe && get(r + b, c - a) == tribe
                                    && get(r + a + b, c + b - a) == tribe) {
                                max = Math.max(max, a * a + b * b);
                            }
                        }
                    }
                }
            }
            System.out.println(max);
        }
    }
}
