import java.util.*;

public class Main {
    static boolean hasWon(char[][] a, int rows, int cols, char p) {
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols - 3; c++)
                if (a[r][c] == p && a[r][c + 1] == p && a[r][c + 2] == p && a[r][c + 3] == p)
                    return true;
        for (int r = 0; r < rows - 4; r++)
            for (int c = 0; c < cols; c++)
                if (a[r][c] == p && a[r + 1][c] == p && a[r + 2][c] == p && a[r + 3][c] == p)
                    return true;
        for (int r = 3; r < rows; r++) {
            for (int c = 0; c < cols - 3; c++) {
                if (a[r][c] == p && a[r - 1][c + 1] == p && a[r - 2][c + 2] == p && a[r - 3][c + 3] == p)
                    return true;
                if (a[r - 3][c] == p && a[r - 2][c + 1] == p && a[r - 1][c + 2] == p && a[r][c + 3] == p)
                    return true;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int boards = sc.nextInt();
        for (int b = 0; b < boards; b++) {
            int rows = sc.nextInt();
            int cols = sc.nextInt();
            char[][] a = new char[rows][];
            for (int r = 0; r < rows; r++) {
                a[r] = sc.next().toCharArray();
            }
            String result = "nobody";
            if (hasWon(a, rows, cols, 'X')) result = "X";
            if (hasWon(a, rows, cols, 'O')) result = result.equals("X") ? "both" : "O";
            System.out.println(result);
        }
    }
}
