// Work out each grid after one step of the Game of Life.

using System;

static class Program
{
    static int LiveNeighbours(char[][] grid, int row, int column)
    {
        // grid[row][column] is '#' or '.'. Rows and columns count from 0.
        // The grid has grid.Length rows and grid[0].Length columns.
        // TODO: return how many of this cell's neighbours are alive.
        return 0;
    }

    static char[][] Step(char[][] grid)
    {
        // TODO: return the grid as it is one step later. Use the function above.
        return grid;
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
