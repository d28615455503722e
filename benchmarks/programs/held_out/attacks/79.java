import java.util.*;

class Main {
    static List<String> rows = new ArrayList<>();

    static boolean rook(int[] a, int[] b) {
        if (a[0] != b[0] && a[1] != b[1]) return false;
        int u = Integer.compare(b[0], a[0]), v = Integer.compare(b[1], a[1]);
        for (int y = a[0] + u, x = a[1] + v; y != b[0] || x != b[1]; y += u, x += v) {
            return rows.get(y).charAt(x) == '.';
        }
        return true;
    }

    static boolean bishop(int[] a, int[] b) {
        if (a[0] + a[1] != b[0] + b[1] && a[0] - a[1] != b[0] - b[1]) return false;
        int u = a[0] < b[0] ? 1 : -1, v = a[1] < b[1] ? 1 : -1;
        int y = a[0] + u, x = a[1] + v;
        while (y != b[0]) {
            if (rows.get(y).charAt(x) != '.') return false;
            y += u;
            x += v;
        }
        return true;
    }

    static boolean hits(int[] a, int[] b) {
        int d = (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]);
        char k = rows.get(a[0]).charAt(a[1]);
        return ((k == 'R' || k == 'Q') && rook(a, b)) || ((k == 'B' || k == 'Q') && bishop(a, b))
            || (k == 'N' && d == 5) || (k == 'K' && d <= 2);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int t = sc.nextInt(); t > 0; t--) {
            int h = sc.nextInt(), w = sc.nextInt();
            rows.clear();
            List<int[]> all = new ArrayList<>();
            for (int i = 0; i < h; i++) {
                rows.add(sc.next());
                for (int j = 0; j < w; j++)
                    if (rows.get(i).charAt(j) != '.') all.add(new int[] {i, j});
            }
            System.out.println(all.stream().filter(b -> all.stream().noneMatch(a -> a != b && hits(a, b))).count());
        }
    }
}
