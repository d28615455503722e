// Place a queen in every row of each board, so that no two attack each other.

using System;

static class Program
{
    // May this row's queen stand in this column, with those above where they are?
    static bool IsSafe(int[] columns, int row, int column)
    {
        for (int above = 0; above < row; above++)
        {
            int columnsApart = Math.Abs(columns[above] - column);
            if (columnsApart == 0 || columnsApart == row - above)
            {
                return false;
            }
        }
        return true;
    }

    // Tries to give a queen to this row and to every row below it.
    static bool CanFinish(char[][] board, int[] columns, int row)
    {
        int size = board.Length;
        if (row == size)
        {
            return true;
        }
        for (int column = 0; column < size; column++)
        {
            if (board[row][column] == '.' && IsSafe(columns, row, column))
            {
                columns[row] = column;
                if (CanFinish(board, columns, row + 1))
                {
                    return true;
                }
                // That was a dead end, so this queen moves on to the next column.
            }
        }
        return false;
    }

    static bool PlaceQueens(char[][] board, int[] columns)
    {
        // board[row][column] is '.' for a free cell and '#' for a blocked one.
        // The board has board.Length rows. Count from 0 here: 1 is added when a column is printed.
        return CanFinish(board, columns, 0);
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
