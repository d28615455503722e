// Count the pieces that no other piece attacks.

using System;
using System.Collections.Generic;
using System.Linq;

record Piece(char Kind, int Row, int Column);

static class Solution
{
    static bool SameLine(Piece a, Piece b)
    {
        return a.Row == b.Row || a.Column == b.Column;
    }

    static bool SameDiagonal(Piece a, Piece b)
    {
        return Math.Abs(a.Row - b.Row) == Math.Abs(a.Column - b.Column);
    }

    // The two pieces must share a line or a diagonal.
    static bool ClearBetween(string[] board, Piece a, Piece b)
    {
        int rowStep = Math.Sign(b.Row - a.Row);
        int columnStep = Math.Sign(b.Column - a.Column);
        int row = a.Row + rowStep;
        int column = a.Column + columnStep;
        while (row != b.Row || column != b.Column)
        {
            if (board[row][column] != '.')
            {
                return false;
            }
            row += rowStep;
            column += columnStep;
        }
        return true;
    }

    static bool Attacks(string[] board, Piece attacker, Piece target)
    {
        int rowsApart = Math.Abs(attacker.Row - target.Row);
        int columnsApart = Math.Abs(attacker.Column - target.Column);
        bool straight = SameLine(attacker, target);
        bool diagonal = SameDiagonal(attacker, target);
        return attacker.Kind switch
        {
            'R' => straight && ClearBetween(board, attacker, target),
            'B' => diagonal && ClearBetween(board, attacker, target),
            'Q' => (straight || diagonal) && ClearBetween(board, attacker, target),
            'N' => (rowsApart, columnsApart) is (1, 2) or (2, 1),
            'K' => Math.Max(rowsApart, columnsApart) == 1,
            _ => false,
        };
    }

    static bool IsSafe(string[] board, List<Piece> pieces, Piece target)
    {
        return !pieces.Any(other => other != target && Attacks(board, other, target));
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
