import java.util.Scanner;

class Main {
    static String[] map;

    static boolean has(int r, int c, char who) {
        return r >= 0 && c >= 0 && r < map.length && c < map.length && map[r].charAt(c) == who;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        while (n != -1) {
            map = new String[n];
            for (int i = 0; i < n; i++) map[i] = sc.next();
            sc.next();
            char who = 'd';
            int answer = 0;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (has(r, c, who)) continue;
                    for (int a = -r; a < n - r; a++) {
                        for (int b = -c; b < n - c; b++) {
                            if (has(r + b, c - a, who) && has(r + a + b, c + b - a, who) && has(r + a, c + b, who)) {
                                answer = Math.max(answer, a * a + b * b);
                            }
                        }
                    }
                }
            }
            System.out.println(answer);
            n = sc.nextInt();
        }
    }
}
