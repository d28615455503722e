import java.util.Scanner;

public class Main {
    static char[][] map;
    static int size;

    static void sink(int row, int col) {
        if (row < 0 || col < 0 || row >= map.length || col >= map[0].length) {
            return;
        }
        if (map[row][col] == '#') {
            map[row][col] = '~';
            size++;
            sink(row, col + 1);
            sink(row, col - 1);
            sink(row + 1, col);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int maps = sc.nextInt();
        for (int m = 0; m < maps; m++) {
            int h = sc.nextInt();
            int w = sc.nextInt();
            map = new char[h][w];
            for (int i = 0; i < h; i++) {
                map[i] = sc.next().toCharArray();
            }
            int islands = 0;
            int largest = 0;
            size = 0;
            for (int i = 0; i < h; i++) {
                for (int j = 0; j < w; j++) {
                    if (map[i][j] == '#') {
                        islands++;
                        sink(i, j);
                        largest = Math.max(largest, size);
                    }
                }
            }
            System.out.println(islands + " " + largest);
        }
    }
}
