// Find the least number of teams for each dance floor.

using System;

static class Program
{
    static int FewestTeams(int size, char piece)
    {
        // TODO: return the least number of teams for this size and piece (K, N, B or R).
        return 0;
    }

    static void Main()
    {
        while (Console.ReadLine() is string line)
        {
            string[] words = line.Split(' ');
            Console.WriteLine(FewestTeams(int.Parse(words[0]), words[1][0]));
        }
    }
}
