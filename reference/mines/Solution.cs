// Show in every empty cell how many mines are next to it.

using System;

static class Program
{
    // A place outside the field holds no mine.
    static bool IsMine(char[][] field, int row, int column)
    {
        int height = field.Length;
        int width = field[0].Length;
        if (row < 0 || row >= height || column < 0 || column >= width)
        {
            return false;
        }
        return field[row][column] == '*';
    }

    static int CountMines(char[][] field, int row, int column)
    {
        // field[row][column] is one cell, '*' or '.'. Rows and columns count from 0.
        // The field has field.Length rows and field[0].Length columns.
        // This looks at the cell itself too, which does no harm because the cell is empty.
        int count = 0;
        for (int nearRow = row - 1; nearRow <= row + 1; nearRow++)
        {
            for (int nearColumn = column - 1; nearColumn <= column + 1; nearColumn++)
            {
                if (IsMine(field, nearRow, nearColumn))
                {
                    count++;
                }
            }
        }
        return count;
    }

    static void PrintMap(char[][] field)
    {
        int height = field.Length;
        int width = field[0].Length;
        for (int row = 0; row < height; row++)
        {
            for (int column = 0; column < width; column++)
            {
                if (field[row][column] == '*')
                {
                    Console.Write('*');
                }
                else
                {
                    Console.Write(CountMines(field, row, column));
                }
            }
            Console.WriteLine();
        }
    }

    static int[] ReadNumbers()
    {
        string line = Console.ReadLine() ?? "";
        return Array.ConvertAll(line.Trim().Split(' '), int.Parse);
    }

    static char[][] ReadField()
    {
        int height = ReadNumbers()[0];
        var field = new char[height][];
        for (int row = 0; row < height; row++)
        {
            field[row] = (Console.ReadLine() ?? "").Trim().ToCharArray();
        }
        return field;
    }

    static void Main()
    {
        int fieldCount = ReadNumbers()[0];
        for (int i = 0; i < fieldCount; i++)
        {
            char[][] field = ReadField();
            PrintMap(field);
        }
    }
}
