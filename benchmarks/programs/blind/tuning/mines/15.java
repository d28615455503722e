import java.util.*;

public class Main {
    private static int countAround(char[][] f, int r, int c) {
        int mines = 0;
        for (int i = Math.max(0, r - 1); i <= Math.min(f.length - 1, r + 1); i++)
            for (int j = Math.max(0, c - 1); j <= Math.min(f[0].length - 1, c + 1); j++)
                if (f[i][j] == '*')
                    mines++;
        return mines;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int fields = s.nextInt();
        while (fields > 0) {
            int height = s.nextInt();
            int width = s.nextInt();
            char[][] f = new char[height][width];
            for (int r = 0; r < height; r++)
                f[r] = s.next().toCharArray();
            for (int r = 0; r < height; r++) {
                for (int c = 0; c < width; c++)
                    if (f[r][c] != '*')
                        f[r][c] = (char) countAround(f, r, c);
                System.out.println(new String(f[r]));
            }
            fields--;
        }
    }
}
