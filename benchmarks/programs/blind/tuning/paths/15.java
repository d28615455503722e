import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        int towns = reader.nextInt();
        for (int k = 0; k < towns; k++) {
            int h = reader.nextInt();
            int w = reader.nextInt();
            int[][] dp = new int[h + 1][w + 1];
            dp[0][1] = 1;
            for (int i = 1; i <= h; i++) {
                String row = reader.next();
                for (int j = 1; j <= w; j++) {
                    if (row.charAt(j - 1) == '.') {
                        dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
                    }
                }
            }
            long trips = dp[h][w] * dp[h][w];
            System.out.println(trips);
        }
    }
}
