// Find the fewest knight moves from S to T on each board.

using System;
using System.Collections.Generic;

static class Program
{
    static int FewestMoves(char[][] board)
    {
        // board[row][column] is '.', '#', 'S' or 'T'.
        // The board has board.Length rows and board[0].Length columns.
        // TODO: return the fewest moves from S to T, or -1 if there is no route.
        return 0;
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
