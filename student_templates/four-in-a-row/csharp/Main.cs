// Say who has four in a row on each board.

using System;

static class Program
{
    static string Winner(char[][] board)
    {
        // board[row][column] is '.', 'X' or 'O'. Rows and columns count from 0.
        // The board has board.Length rows and board[0].Length columns.
        // TODO: return "X", "O", "both" or "nobody".
        return "nobody";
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
            Console.WriteLine(Winner(board));
        }
    }
}
