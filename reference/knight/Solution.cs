// Find the fewest knight moves from S to T on each board.

using System;
using System.Collections.Generic;

static class Program
{
    // A cell that the knight can reach, and the fewest moves that take it there.
    record Visit(int Row, int Column, int Moves);

    static Visit FindStart(char[][] board)
    {
        int width = board[0].Length;
        int row = 0;
        int column = 0;
        while (board[row][column] != 'S')
        {
            column++;
            if (column == width)
            {
                column = 0;
                row++;
            }
        }
        return new Visit(row, column, 0);
    }

    static bool IsFree(char[][] board, int row, int column)
    {
        int height = board.Length;
        int width = board[0].Length;
        bool onBoard = row >= 0 && row < height && column >= 0 && column < width;
        return onBoard && board[row][column] != '#';
    }

    static int FewestMoves(char[][] board)
    {
        // board[row][column] is '.', '#', 'S' or 'T'.
        // The board has board.Length rows and board[0].Length columns.
        int[] down = { -2, -2, -1, -1, 1, 1, 2, 2 };
        int[] across = { -1, 1, -2, 2, -2, 2, -1, 1 };
        int height = board.Length;
        int width = board[0].Length;
        var seen = new bool[height, width];
        Visit start = FindStart(board);
        seen[start.Row, start.Column] = true;
        var queue = new Queue<Visit>();
        queue.Enqueue(start);
        while (queue.Count > 0)
        {
            // Cells leave in the order that they joined, so the nearest ones leave first.
            Visit here = queue.Dequeue();
            if (board[here.Row][here.Column] == 'T')
            {
                return here.Moves;
            }
            for (int jump = 0; jump < 8; jump++)
            {
                int row = here.Row + down[jump];
                int column = here.Column + across[jump];
                if (IsFree(board, row, column) && !seen[row, column])
                {
                    seen[row, column] = true;
                    queue.Enqueue(new Visit(row, column, here.Moves + 1));
                }
            }
        }
        return -1;
    }

    static int[] ReadNumbers()
    {
        string line = Console.ReadLine() ?? "";
        return Array.ConvertAll(line.Trim().Split(' '), int.Parse);
    }

    static char[][] ReadBoard()
    {
        int height = ReadNumbers()[0];
        var board = new char[height][];
        for (int row = 0; row < height; row++)
        {
            board[row] = (Console.ReadLine() ?? "").Trim().ToCharArray();
        }
        return board;
    }

    static void Main()
    {
        int boardCount = ReadNumbers()[0];
        for (int i = 0; i < boardCount; i++)
        {
            char[][] board = ReadBoard();
            Console.WriteLine(FewestMoves(board));
        }
    }
}
