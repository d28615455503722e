using System;
using System.Collections.Generic;

static class Program
{
    static void Solve(List<string> lines)
    {
        // TODO: work out the answer from the lines, and show it with Console.WriteLine().
    }

    static void Main()
    {
        var lines = new List<string>();
        while (Console.ReadLine() is string line)
        {
            lines.Add(line);
        }
        Solve(lines);
    }
}
