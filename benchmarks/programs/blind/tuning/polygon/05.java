import java.util.Locale;
import java.util.Scanner;

public class Main {
    static double distance(int[] p, int[] q) {
        int dx = Math.abs(q[0] - p[0]);
        int dy = Math.abs(q[1] - p[1]);
        return Math.sqrt((dx ^ 2) + (dy ^ 2));
    }

    static int cross(int[] p, int[] q) {
        return p[0] * q[1] - q[0] * p[1];
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int fields = sc.nextInt();
        for (int f = 0; f < fields; f++) {
            int[][] posts = new int[sc.nextInt()][2];
            for (int[] post : posts) {
                post[0] = sc.nextInt();
                post[1] = sc.nextInt();
            }
            double shoelace = 0;
            double fence = 0;
            int[] previous = posts[posts.length - 1];
            for (int[] post : posts) {
                shoelace += cross(previous, post);
                fence += distance(previous, post);
                previous = post;
            }
            System.out.println(String.format(Locale.ROOT, "%.6f %.6f", Math.abs(shoelace) / 2, fence));
        }
    }
}
