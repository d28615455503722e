// Count the pieces that no other piece attacks.
// A line such as (void)a; only stops a warning that a parameter is unused. Delete it when
// you use that parameter.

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

bool same_line(Piece a, Piece b) {
    // TODO: are the two pieces in the same row or the same column?
    (void)a;
    (void)b;
    return false;
}

bool same_diagonal(Piece a, Piece b) {
    // TODO: are the two pieces on one diagonal?
    (void)a;
    (void)b;
    return false;
}

bool clear_between(const Board& board, Piece a, Piece b) {
    // TODO: is every cell between the two pieces empty? They share a line or a diagonal.
    (void)board;
    (void)a;
    (void)b;
    return false;
}

bool attacks(const Board& board, Piece attacker, Piece target) {
    // TODO: does the attacker attack the target? Use the three functions above.
    (void)board;
    (void)attacker;
    (void)target;
    return false;
}

bool is_safe(const Board& board, const std::vector<Piece>& pieces, Piece target) {
    // TODO: is the target attacked by none of the other pieces?
    (void)board;
    (void)pieces;
    (void)target;
    return false;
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
