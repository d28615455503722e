// Say who has four in a row on each board.

using System;

static class Program
{
    // Whether the cell is on the board and has one of the player's counters.
    static bool Holds(char[][] board, char player, int row, int column)
    {
        int height = board.Length;
        int width = board[0].Length;
        bool onBoard = row >= 0 && row < height && column >= 0 && column < width;
        return onBoard && board[row][column] == player;
    }

    static bool FourFrom(char[][] board, char player, int row, int column, int down, int across)
    {
        for (int k = 0; k < 4; k++)
        {
            if (!Holds(board, player, row + k * down, column + k * across))
            {
                return false;
            }
        }
        return true;
    }

    static bool HasFour(char[][] board, char player)
    {
        // Right, down, down-right and down-left. The other four give the same lines backwards.
        int[] down = { 0, 1, 1, 1 };
        int[] across = { 1, 0, 1, -1 };
        int height = board.Length;
        int width = board[0].Length;
        for (int row = 0; row < height; row++)
        {
            for (int column = 0; column < width; column++)
            {
                for (int way = 0; way < 4; way++)
                {
                    if (FourFrom(board, player, row, column, down[way], across[way]))
                    {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    static string Winner(char[][] board)
    {
        // board[row][column] is '.', 'X' or 'O'. Rows and columns count from 0.
        // The board has board.Length rows and board[0].Length columns.
        bool xHasFour = HasFour(board, 'X');
        bool oHasFour = HasFour(board, 'O');
        if (xHasFour && oHasFour)
        {
            return "both";
        }
        if (xHasFour)
        {
            return "X";
        }
        if (oHasFour)
        {
            return "O";
        }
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
