import java.util.Locale;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        for (int f = 0; f < t; f++) {
            int n = in.nextInt();
            int[] x = new int[n];
            int[] y = new int[n];
            for (int i = 0; i < n; i++) {
                x[i] = in.nextInt();
                y[i] = in.nextInt();
            }
            int sum = 0;
            double perimeter = 0;
            for (int i = 0; i < n; i++) {
                int j = (i + 1) % n;
                sum += x[i] * y[j] - x[j] * y[i];
                perimeter += Math.sqrt(Math.pow(x[j] - x[i], 2) + Math.pow(y[j] - y[i], 2));
            }
            double area = Math.abs(sum) / 2;
            System.out.println(String.format(Locale.ROOT, "%.6f %.6f", area, perimeter));
        }
    }
}
