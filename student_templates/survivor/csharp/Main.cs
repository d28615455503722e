// Find the largest square that one more student can complete.

using System;

static class Program
{
    static int LargestArea(string[] grid, char tribe)
    {
        // TODO: return the area of the largest square that the tribe (k or d) can complete.
        return 0;
    }

    static string ReadLine()
    {
        return (Console.ReadLine() ?? "").Trim();
    }

    static string[] ReadGrid(int size)
    {
        var grid = new string[size];
        for (int row = 0; row < size; row++)
        {
            grid[row] = ReadLine();
        }
        return grid;
    }

    static void Main()
    {
        int size = int.Parse(ReadLine());
        while (size != -1)
        {
            string[] grid = ReadGrid(size);
            char tribe = ReadLine()[0];
            Console.WriteLine(LargestArea(grid, tribe));
            size = int.Parse(ReadLine());
        }
    }
}
