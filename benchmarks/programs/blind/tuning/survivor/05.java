import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int n = sc.nextInt(); n > 0; n = sc.nextInt()) {
            char[][] island = new char[n][];
            for (int i = 0; i < n; i++) {
                island[i] = sc.next().toCharArray();
            }
            char tribe = sc.next().charAt(0);
            System.out.println(solve(island, n, tribe));
        }
    }

    static int points(char cell, char tribe) {
        if (cell == tribe) return 1;
        if (cell == '*') return 0;
        return -10;
    }

    static int solve(char[][] g, int n, char tribe) {
        int max = 0;
        for (int box = 1; box < n; box++) {
            for (int r = 0; r + box < n; r++) {
                for (int c = 0; c + box < n; c++) {
                    for (int a = 0; a < box; a++) {
                        int b = box - a;
                        int have = points(g[r][c + a], tribe) + points(g[r + a][c + box], tribe)
                                + points(g[r + box][c + b], tribe) + points(g[r + b][c], tribe);
                        if (have >= 3) {
                            max = Math.max(max, a * a + b * b);
                        }
                    }
                }
            }
        }
        return max;
    }
}
