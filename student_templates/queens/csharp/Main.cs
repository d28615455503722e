// Place a queen in every row of each board, so that no two attack each other.

using System;

static class Program
{
    static bool PlaceQueens(char[][] board, int[] columns)
    {
        // board[row][column] is '.' for a free cell and '#' for a blocked one.
        // The board has board.Length rows. Count from 0 here: 1 is added when a column is printed.
        // TODO: set columns[row] for each row's queen and return true, or false if there is no way.
        return false;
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
            int[] columns = new int[board.Length];
            if (PlaceQueens(board, columns))
            {
                foreach (int column in columns)
                {
                    Console.Write($"{column + 1} ");
                }
                Console.WriteLine();
            }
            else
            {
                Console.WriteLine("impossible");
            }
        }
    }
}
