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
        // The cells still to visit are within these bounds, ends included.
        int top = 0;
        int bottom = grid.Length - 1;
        int left = 0;
        int right = grid[0].Length - 1;
        while (top <= bottom && left <= right)
        {
            for (int column = left; column <= right; column++)
            {
                numbers.Add(grid[top][column]);
            }
            top++;
            for (int row = top; row <= bottom; row++)
            {
                numbers.Add(grid[row][right]);
            }
            right--;
            // If only one row or one column was left, it is used up, and there is no way back.
            if (top > bottom || left > right)
            {
                break;
            }
            for (int column = right; column >= left; column--)
            {
                numbers.Add(grid[bottom][column]);
            }
            bottom--;
            for (int row = bottom; row >= top; row--)
            {
                numbers.Add(grid[row][left]);
            }
            left++;
        }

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
