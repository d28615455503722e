// Count the round trips between home and the market in each town.

using System;

static class Program
{
    static long CountTrips(char[][] town)
    {
        // town[row][column] is '.' or '#'. Home is town[0][0].
        // The town has town.Length rows and town[0].Length columns.
        // TODO: return the number of round trips.
        return 0;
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
