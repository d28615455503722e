// Find the area and the perimeter of each field.

import java.util.Locale;
import java.util.Scanner;

public class Main {
    static class Point {
        int x;
        int y;
    }

    static double area(Point[] posts) {
        // Post i is at posts[i].x and posts[i].y.
        // TODO: return the area inside the fence.
        return 0;
    }

    static double perimeter(Point[] posts) {
        // TODO: return the length of the whole fence.
        return 0;
    }

    static Point[] readPosts(Scanner input) {
        int count = input.nextInt();
        Point[] posts = new Point[count];
        for (int i = 0; i < count; i++) {
            posts[i] = new Point();
            posts[i].x = input.nextInt();
            posts[i].y = input.nextInt();
        }
        return posts;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int fieldCount = input.nextInt();
        for (int i = 0; i < fieldCount; i++) {
            Point[] posts = readPosts(input);
            System.out.printf(Locale.ROOT, "%.6f %.6f%n", area(posts), perimeter(posts));
        }
    }
}
