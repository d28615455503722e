import java.util.*;

class Main {
    static int dist(int[] p, int[] q) {
        return (p[0] - q[0]) * (p[0] - q[0]) + (p[1] - q[1]) * (p[1] - q[1]);
    }

    static int area(int[] a, int[] b, int[] c, int[] d) {
        int[] all = {dist(a, b), dist(a, c), dist(a, d), dist(b, c), dist(b, d), dist(c, d)};
        Arrays.sort(all);
        boolean square = all[0] == all[3] && all[4] == all[5] && all[4] == 2 * all[0];
        return square ? all[0] : 0;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        for (int n = input.nextInt(); n != -1; n = input.nextInt()) {
            String[] rows = new String[n];
            for (int i = 0; i < n; i++) rows[i] = input.next();
            char tribe = input.next().charAt(0);
            List<int[]> team = new ArrayList<>();
            List<int[]> open = new ArrayList<>();
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    if (rows[i].charAt(j) == tribe) team.add(new int[] {i, j});
                    if (rows[i].charAt(j) == '*') open.add(new int[] {i, j});
                }
            }
            int largest = 0;
            for (int[] a : open)
                for (int[] b : team)
                    for (int[] c : team)
                        for (int[] d : team)
                            largest = Math.max(largest, area(a, b, c, d));
            System.out.println(largest);
        }
    }
}
