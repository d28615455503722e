// Find the area and the perimeter of each field.

import java.util.Locale;
import java.util.Scanner;

public class Solution {
    static class Point {
        int x;
        int y;
    }

    static double area(Point[] posts) {
        // Post i is at posts[i].x and posts[i].y.
        int count = posts.length;
        int total = 0;
        for (int i = 0; i < count; i++) {
            // The remainder takes the last post round to the first.
            int next = (i + 1) % count;
            total += posts[i].x * posts[next].y - posts[next].x * posts[i].y;
        }
        // The total is negative when the posts go clockwise.
        return Math.abs(total) / 2.0;
    }

    static double perimeter(Point[] posts) {
        int count = posts.length;
        double total = 0;
        for (int i = 0; i < count; i++) {
            int next = (i + 1) % count;
            int across = posts[next].x - posts[i].x;
            int up = posts[next].y - posts[i].y;
            total += Math.sqrt(across * across + up * up);
        }
        return total;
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
