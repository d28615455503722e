// Work out each grid after one step of the Game of Life.

using System;

static class Program
{
    // Nothing lives outside the grid.
    static bool IsAlive(char[][] grid, int row, int column)
    {
        int height = grid.Length;
        int width = grid[0].Length;
        bool isInside = row >= 0 && row < height && column >= 0 && column < width;
        return isInside && grid[row][column] == '#';
    }

    static int LiveNeighbours(char[][] grid, int row, int column)
    {
        // grid[row][column] is '#' or '.'. Rows and columns count from 0.
        // The grid has grid.Length rows and grid[0].Length columns.
        int count = 0;
        for (int nearRow = row - 1; nearRow <= row + 1; nearRow++)
        {
            for (int nearColumn = column - 1; nearColumn <= column + 1; nearColumn++)
            {
                bool isItself = nearRow == row && nearColumn == column;
                if (!isItself && IsAlive(grid, nearRow, nearColumn))
                {
                    count++;
                }
            }
        }
        return count;
    }

    static char[][] Step(char[][] grid)
    {
        int height = grid.Length;
        int width = grid[0].Length;
        // The old grid is only read and the new one only written, so all cells change at once.
        var next = new char[height][];
        for (int row = 0; row < height; row++)
        {
            next[row] = new char[width];
            for (int column = 0; column < width; column++)
            {
                int count = LiveNeighbours(grid, row, column);
                bool willLive = count == 3 || (count == 2 && IsAlive(grid, row, column));
                next[row][column] = willLive ? '#' : '.';
            }
        }
        return next;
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
            foreach (char[] row in Step(grid))
            {
                Console.WriteLine(new string(row));
            }
        }
    }
}
