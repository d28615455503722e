// Count the round trips between home and the market in each town.

using System;

static class Program
{
    static long CountPaths(char[][] town)
    {
        int height = town.Length;
        int width = town[0].Length;
        // Each entry is the number of paths from home to that cell.
        var paths = new long[height, width];
        for (int row = 0; row < height; row++)
        {
            for (int column = 0; column < width; column++)
            {
                if (town[row][column] == '#')
                {
                    paths[row, column] = 0;
                }
                else if (row == 0 && column == 0)
                {
                    paths[row, column] = 1;
                }
                else
                {
                    long fromAbove = row > 0 ? paths[row - 1, column] : 0;
                    long fromLeft = column > 0 ? paths[row, column - 1] : 0;
                    paths[row, column] = fromAbove + fromLeft;
                }
            }
        }
        return paths[height - 1, width - 1];
    }

    static long CountTrips(char[][] town)
    {
        // town[row][column] is '.' or '#'. Home is town[0][0].
        // The town has town.Length rows and town[0].Length columns.
        // Any path can be the way there, and any path, walked backwards, can be the way back.
        long oneWay = CountPaths(town);
        return oneWay * oneWay;
    }

    static int[] ReadNumbers()
    {
        string line = Console.ReadLine() ?? "";
        return Array.ConvertAll(line.Trim().Split(' '), int.Parse);
    }

    static char[][] ReadTown()
    {
        int height = ReadNumbers()[0];
        var town = new char[height][];
        for (int row = 0; row < height; row++)
        {
            town[row] = (Console.ReadLine() ?? "").Trim().ToCharArray();
        }
        return town;
    }

    static void Main()
    {
        int townCount = ReadNumbers()[0];
        for (int i = 0; i < townCount; i++)
        {
            char[][] town = ReadTown();
            Console.WriteLine(CountTrips(town));
        }
    }
}
