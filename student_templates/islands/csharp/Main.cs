// Count the islands on each map, and find the size of the largest.

using System;

static class Program
{
    class Islands
    {
        public int Count;
        public int Largest;
    }

    static Islands Survey(char[][] grid)
    {
        // grid[row][column] is '#' for land and '.' for water.
        // The map has grid.Length rows and grid[0].Length columns.
        Islands islands = new Islands();
        // TODO: set islands.Count, and set islands.Largest to the size of the largest.

        return islands;
    }

    static int[] ReadNumbers()
    {
        string line = Console.ReadLine() ?? "";
        return Array.ConvertAll(line.Trim().Split(' '), int.Parse);
    }

    static char[][] ReadGrid()
    {
        int height = ReadNumbers()[0];
        var grid = new char[height][];
        for (int row = 0; row < height; row++)
        {
            grid[row] = (Console.ReadLine() ?? "").Trim().ToCharArray();
        }
        return grid;
    }

    static void Main()
    {
        int gridCount = ReadNumbers()[0];
        for (int i = 0; i < gridCount; i++)
        {
            char[][] grid = ReadGrid();
            Islands islands = Survey(grid);
            Console.WriteLine($"{islands.Count} {islands.Largest}");
        }
    }
}
