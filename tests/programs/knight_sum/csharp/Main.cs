// Wrong on purpose: a knight attacks wherever the differences add to 3.

using System;
using System.Collections.Generic;
using System.Linq;

char[] spaces = { ' ', '\r', '\n' };
var words = new Queue<string>(
    Console.In.ReadToEnd().Split(spaces, StringSplitOptions.RemoveEmptyEntries));
for (int boards = int.Parse(words.Dequeue()); boards > 0; boards--)
{
    int h = int.Parse(words.Dequeue()), w = int.Parse(words.Dequeue());
    string[] rows = Enumerable.Range(0, h).Select(_ => words.Dequeue()).ToArray();
    var pieces = (from y in Enumerable.Range(0, h)
                  from x in Enumerable.Range(0, w)
                  where rows[y][x] != '.'
                  select (y, x)).ToList();
    Console.WriteLine(
        pieces.Count(b => pieces.All(a => !Hits(rows, a.y, a.x, b.y - a.y, b.x - a.x))));
}

static bool Hits(string[] rows, int y, int x, int dy, int dx)
{
    char kind = rows[y][x];
    int steps = Math.Max(Math.Abs(dy), Math.Abs(dx));
    if (kind == 'N') return Math.Abs(dy) + Math.Abs(dx) == 3;
    if (kind == 'K') return steps == 1;
    string movers = dy * dx == 0 ? "RQ" : dy * dy == dx * dx ? "BQ" : "";
    return steps > 0 && movers.Contains(kind) && Enumerable.Range(1, steps - 1)
        .All(i => rows[y + dy / steps * i][x + dx / steps * i] == '.');
}
