import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class Main {
    static int d(int[] p, int[] q) {
        return (p[0] - q[0]) * (p[0] - q[0]) + (p[1] - q[1]) * (p[1] - q[1]);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int n = sc.nextInt(); n != -1; n = sc.nextInt()) {
            String[] rows = new String[n];
            for (int i = 0; i < n; i++) rows[i] = sc.next();
            char tribe = sc.next().charAt(0);
            List<int[]> own = new ArrayList<>();
            List<int[]> free = new ArrayList<>();
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++) {
                    if (rows[i].charAt(j) == tribe) own.add(new int[] {i, j});
                    if (rows[i].charAt(j) == '*') free.add(new int[] {i, j});
                }
            int best = 0;
            for (int[] f : free)
                for (int[] a : own)
                    for (int[] b : own)
                        for (int[] c : own) {
                            int s = d(f, a);
                            if (d(a, b) == s && d(b, c) == s && d(c, f) == s && d(f, b) == 2 * s && d(a, c) == 2 * s)
                                best = Math.max(best, s);
                        }
            System.out.println(best);
        }
    }
}
