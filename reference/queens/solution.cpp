// Place a queen in every row of each board, so that no two attack each other.

#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

using Board = std::vector<std::string>;

// May the next row's queen stand in this column? queens holds the columns of those above.
bool is_safe(const std::vector<int>& queens, int column) {
    int row = static_cast<int>(queens.size());
    for (int other = 0; other < row; other++) {
        int columns_apart = std::abs(queens[other] - column);
        if (columns_apart == 0 || columns_apart == row - other) {
            return false;
        }
    }
    return true;
}

// Adds queens until every row has one. If that fails, leaves queens as it was.
bool can_finish(const Board& board, std::vector<int>& queens) {
    int size = static_cast<int>(board.size());
    int row = static_cast<int>(queens.size());
    if (row == size) {
        return true;
    }
    for (int column = 0; column < size; column++) {
        if (board[row][column] == '.' && is_safe(queens, column)) {
            queens.push_back(column);
            if (can_finish(board, queens)) {
                return true;
            }
            queens.pop_back(); // A dead end: take the queen back, and try the next column.
        }
    }
    return false;
}

Board read_board() {
    int size = 0;
    std::cin >> size;
    Board board(size);
    for (std::string& row : board) {
        std::cin >> row;
    }
    return board;
}

void print_columns(const std::vector<int>& queens) {
    std::string separator;
    for (int column : queens) {
        std::cout << separator << column + 1;
        separator = " ";
    }
    std::cout << '\n';
}

int main() {
    int board_count = 0;
    std::cin >> board_count;
    for (int i = 0; i < board_count; i++) {
        std::vector<int> queens;
        if (can_finish(read_board(), queens)) {
            print_columns(queens);
        } else {
            std::cout << "impossible\n";
        }
    }
}
