// List the numbers of each grid in spiral order.

using System;
using System.Collections.Generic;

static class Program
{
    static List<int> Spiral(int[][] grid)
    {
        // grid[row][column] is one number. Rows and columns count from 0.
        // The grid has grid.Length rows and grid[0].Length columns.
        var numbers = new List<int>();
        // TODO: add the grid's numbers to `numbers`, in the order in which the spiral meets them.

        return numbers;
    }

    static int[] ReadNumbers()
    {
        string line = Console.ReadLine() ?? "";
        return Array.ConvertAll(line.Trim().Split(' '), int.Parse);
    }

    static int[][] ReadGrid()
    {
        int height = ReadNumbers()[0];
        var grid = new int[height][];
        for (int row = 0; row < height; row++)
        {
            grid[row] = ReadNumbers();
        }
        return grid;
    }

    static void Main()
    {
        int gridCount = ReadNumbers()[0];
        for (int i = 0; i < gridCount; i++)
        {
            int[][] grid = ReadGrid();
            Console.WriteLine(string.Join(" ", Spiral(grid)));
        }
    }
}
