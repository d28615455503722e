// Find the least number of teams for each dance floor.

using System;

static class Solution
{
    static int FewestTeams(int size, char piece)
    {
        if (piece == 'K')
        {
            // The four dancers of a 2 x 2 block all differ, and that block can tile the floor.
            return size == 1 ? 1 : 4;
        }
        if (piece == 'N')
        {
            // A knight needs a 3 x 3 floor to move, and always lands on the other colour.
            return size <= 2 ? 1 : 2;
        }
        // A whole row (rook) or long diagonal (bishop) must differ. That many teams are enough.
        return size;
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
