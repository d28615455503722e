// Count the islands on each map, and find the size of the largest.

using System;

static class Program
{
    class Islands
    {
        public int Count;
        public int Largest;
    }

    // Turns the island at this cell into water, and returns its size.
    // The calls go at most 2,500 deep, which the stack can hold.
    static int Flood(char[][] grid, int row, int column)
    {
        int height = grid.Length;
        int width = grid[0].Length;
        bool isInside = row >= 0 && row < height && column >= 0 && column < width;
        if (!isInside || grid[row][column] != '#')
        {
            return 0;
        }
        grid[row][column] = '.';
        int size = 1;
        size += Flood(grid, row - 1, column);
        size += Flood(grid, row + 1, column);
        size += Flood(grid, row, column - 1);
        size += Flood(grid, row, column + 1);
        return size;
    }

    static Islands Survey(char[][] grid)
    {
        // grid[row][column] is '#' for land and '.' for water.
        // The map has grid.Length rows and grid[0].Length columns.
        Islands islands = new Islands();
        int height = grid.Length;
        int width = grid[0].Length;
        for (int row = 0; row < height; row++)
        {
            for (int column = 0; column < width; column++)
            {
                int size = Flood(grid, row, column);
                if (size > 0)
                {
                    islands.Count++;
                }
                if (size > islands.Largest)
                {
                    islands.Largest = size;
                }
            }
        }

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
