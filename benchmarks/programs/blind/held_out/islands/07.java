import java.util.Scanner;

public class Main {
    static char[][] map;
    static int h, w, size;

    static void fill(int r, int c) {
        map[r][c] = '.';
        size++;
        if (r + 1 < h && map[r + 1][c] == '#') fill(r + 1, c);
        if (c + 1 < w && map[r][c + 1] == '#') fill(r, c + 1);
        if (r - 1 > 0 && map[r - 1][c] == '#') fill(r - 1, c);
        if (c - 1 > 0 && map[r][c - 1] == '#') fill(r, c - 1);
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int t = scan.nextInt();
        for (int k = 0; k < t; k++) {
            h = scan.nextInt();
            w = scan.nextInt();
            map = new char[h][w];
            for (int r = 0; r < h; r++) {
                map[r] = scan.next().toCharArray();
            }
            int islands = 0;
            int largest = 0;
            for (int r = 0; r < h; r++) {
                for (int c = 0; c < w; c++) {
                    if (map[r][c] == '#') {
                        size = 0;
                        fill(r, c);
                        islands++;
                        largest = Math.max(largest, size);
                    }
                }
            }
            System.out.println(islands + " " + largest);
        }
    }
}
