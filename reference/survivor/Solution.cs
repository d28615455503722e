// Find the largest square that one more student can complete.

using System;

static class Solution
{
    static bool OneCornerToFill(char tribe, char a, char b, char c, char d)
    {
        return (a == '*' && b == tribe && c == tribe && d == tribe)
            || (a == tribe && b == '*' && c == tribe && d == tribe)
            || (a == tribe && b == tribe && c == '*' && d == tribe)
            || (a == tribe && b == tribe && c == tribe && d == '*');
    }

    // A square whose side goes `down` rows and `across` columns fits in an upright box, with one
    // corner on each edge of the box. Try that box in every place on the grid.
    static bool CanComplete(string[] grid, char tribe, int down, int across)
    {
        int span = down + across;
        for (int top = 0; top + span < grid.Length; top++)
        {
            for (int left = 0; left + span < grid.Length; left++)
            {
                char a = grid[top][left + down];
                char b = grid[top + down][left + span];
                char c = grid[top + span][left + across];
                char d = grid[top + across][left];
                if (OneCornerToFill(tribe, a, b, c, d))
                {
                    return true;
                }
            }
        }
        return false;
    }

    static int LargestArea(string[] grid, char tribe)
    {
        int best = 0;
        for (int down = 0; down < grid.Length; down++)
        {
            for (int across = 1; down + across < grid.Length; across++)
            {
                int area = down * down + across * across;
                if (area > best && CanComplete(grid, tribe, down, across))
                {
                    best = area;
                }
            }
        }
        return best;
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
