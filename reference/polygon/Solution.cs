// Find the area and the perimeter of each field.

using System;

static class Program
{
    record Point(int X, int Y);

    static double Area(Point[] posts)
    {
        // Post i is at posts[i].X and posts[i].Y.
        int count = posts.Length;
        int total = 0;
        for (int i = 0; i < count; i++)
        {
            // The remainder takes the last post round to the first.
            int next = (i + 1) % count;
            total += posts[i].X * posts[next].Y - posts[next].X * posts[i].Y;
        }
        // The total is negative when the posts go clockwise.
        return Math.Abs(total) / 2.0;
    }

    static double Perimeter(Point[] posts)
    {
        int count = posts.Length;
        double total = 0;
        for (int i = 0; i < count; i++)
        {
            int next = (i + 1) % count;
            int across = posts[next].X - posts[i].X;
            int up = posts[next].Y - posts[i].Y;
            total += Math.Sqrt(across * across + up * up);
        }
        return total;
    }

    static int[] ReadNumbers()
    {
        string line = Console.ReadLine() ?? "";
        return Array.ConvertAll(line.Trim().Split(' '), int.Parse);
    }

    static Point[] ReadPosts()
    {
        int count = ReadNumbers()[0];
        Point[] posts = new Point[count];
        for (int i = 0; i < count; i++)
        {
            int[] numbers = ReadNumbers();
            posts[i] = new Point(numbers[0], numbers[1]);
        }
        return posts;
    }

    static void Main()
    {
        int fieldCount = ReadNumbers()[0];
        for (int i = 0; i < fieldCount; i++)
        {
            Point[] posts = ReadPosts();
            // Invariant writes a decimal point, whatever the computer's own language.
            Console.WriteLine(
                FormattableString.Invariant($"{Area(posts):F6} {Perimeter(posts):F6}"));
        }
    }
}
