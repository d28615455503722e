// Count the pieces that no other piece attacks.

using System;
using System.Collections.Generic;
using System.Linq;

record Piece(char Kind, int Row, int Column);

static class Program
{
    static bool SameLine(Piece a, Piece b)
    {
        // TODO: are the two pieces in the same row or the same column?
        return false;
    }

    static bool SameDiagonal(Piece a, Piece b)
    {
        // TODO: are the two pieces on one diagonal?
        return false;
    }

    static bool ClearBetween(string[] board, Piece a, Piece b)
    {
        // TODO: is every cell between the two pieces empty? They share a line or a diagonal.
        return false;
    }

    static bool Attacks(string[] board, Piece attacker, Piece target)
    {
        // TODO: does the attacker attack the target? Use the three functions above.
        return false;
    }

    static bool IsSafe(string[] board, List<Piece> pieces, Piece target)
    {
        // TODO: is the target attacked by none of the other pieces?
        return false;
    }

    static List<Piece> FindPieces(string[] board)
    {
        var pieces = new List<Piece>();
        for (int row = 0; row < board.Length; row++)
        {
            for (int column = 0; column < board[row].Length; column++)
            {
                if (board[row][column] != '.')
                {
                    pieces.Add(new Piece(board[row][column], row, column));
                }
            }
        }
        return pieces;
    }

    static int CountSafe(string[] board)
    {
        List<Piece> pieces = FindPieces(board);
        return pieces.Count(piece => IsSafe(board, pieces, piece));
    }

    static string ReadLine()
    {
        return (Console.ReadLine() ?? "").Trim();
    }

    static string[] ReadBoard()
    {
        int height = int.Parse(ReadLine().Split(' ')[0]);
        var board = new string[height];
        for (int row = 0; row < height; row++)
        {
            board[row] = ReadLine();
        }
        return board;
    }

    static void Main()
    {
        int boardCount = int.Parse(ReadLine());
        for (int i = 0; i < boardCount; i++)
        {
            Console.WriteLine(CountSafe(ReadBoard()));
        }
    }
}
