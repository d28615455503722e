// Count the pieces that no other piece attacks.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

using Board = std::vector<std::string>;

struct Piece {
    char kind;
    int row;
    int column;
};

int sign(int number) {
    if (number == 0) {
        return 0;
    }
    return number > 0 ? 1 : -1;
}

bool same_cell(Piece a, Piece b) {
    return a.row == b.row && a.column == b.column;
}

bool same_line(Piece a, Piece b) {
    return a.row == b.row || a.column == b.column;
}

bool same_diagonal(Piece a, Piece b) {
    return std::abs(a.row - b.row) == std::abs(a.column - b.column);
}

// The two pieces must share a line or a diagonal.
bool clear_between(const Board& board, Piece a, Piece b) {
    int row_step = sign(b.row - a.row);
    int column_step = sign(b.column - a.column);
    int row = a.row + row_step;
    int column = a.column + column_step;
    while (row != b.row || column != b.column) {
        if (board[row][column] != '.') {
            return false;
        }
        row += row_step;
        column += column_step;
    }
    return true;
}

bool attacks(const Board& board, Piece attacker, Piece target) {
    int rows_apart = std::abs(attacker.row - target.row);
    int columns_apart = std::abs(attacker.column - target.column);
    bool straight = same_line(attacker, target);
    bool diagonal = same_diagonal(attacker, target);
    switch (attacker.kind) {
    case 'R':
        return straight && clear_between(board, attacker, target);
    case 'B':
        return diagonal && clear_between(board, attacker, target);
    case 'Q':
        return (straight || diagonal) && clear_between(board, attacker, target);
    case 'N':
        return (rows_apart == 1 && columns_apart == 2) || (rows_apart == 2 && columns_apart == 1);
    case 'K':
        return std::max(rows_apart, columns_apart) == 1;
    default:
        return false;
    }
}

bool is_safe(const Board& board, const std::vector<Piece>& pieces, Piece target) {
    return !std::any_of(pieces.begin(), pieces.end(), [&](Piece other) {
        return !same_cell(other, target) && attacks(board, other, target);
    });
}

std::vector<Piece> find_pieces(const Board& board) {
    int height = static_cast<int>(board.size());
    int width = static_cast<int>(board[0].size());
    std::vector<Piece> pieces;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            if (board[row][column] != '.') {
                pieces.push_back({board[row][column], row, column});
            }
        }
    }
    return pieces;
}

int count_safe(const Board& board) {
    std::vector<Piece> pieces = find_pieces(board);
    int count = 0;
    for (Piece piece : pieces) {
        if (is_safe(board, pieces, piece)) {
            count++;
        }
    }
    return count;
}

Board read_board() {
    int height = 0;
    int width = 0;
    std::cin >> height >> width;
    Board board(height);
    for (std::string& row : board) {
        std::cin >> row;
    }
    return board;
}

int main() {
    int board_count = 0;
    std::cin >> board_count;
    for (int i = 0; i < board_count; i++) {
        std::cout << count_safe(read_board()) << '\n';
    }
}
