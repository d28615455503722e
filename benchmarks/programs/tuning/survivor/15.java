import java.util.Scanner;

class Main {
    static int largest(char[][] map, char tribe) {
        int n = map.length;
        int max = 0;
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < n; x++) {
                for (int dx = 1; x + dx < n; dx++) {
                    for (int dy = 0; dy <= x && y + dx + dy < n; dy++) {
                        char[] corners = {map[y][x], map[y + dy][x + dx], map[y + dy + dx][x + dx - dy], map[y + dx][x - dy]};
                        int friends = 0;
                        for (char ch : corners) {
                            if (ch == tribe) friends++;
                        }
                        if (friends == 3) {
                            max = Math.max(max, dx * dx + dy * dy);
                        }
                    }
                }
            }
        }
        return max;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        while (n != -1) {
            char[][] map = new char[n][];
            for (int i = 0; i < n; i++) {
                map[i] = sc.next().toCharArray();
            }
            char tribe = sc.next().charAt(0);
            System.out.println(largest(map, tribe));
            n = sc.nextInt();
        }
    }
}
