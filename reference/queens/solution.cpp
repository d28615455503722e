// Place a queen in every row of each board, so that no two attack each other.

#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

// May this row's queen stand in this column, with those above where they are?
bool is_safe(const std::vector<int>& columns, int row, int column) {
    for (int above = 0; above < row; above++) {
        int columns_apart = std::abs(columns[above] - column);
        if (columns_apart == 0 || columns_apart == row - above) {
            return false;
        }
    }
    return true;
}

// Tries to give a queen to this row and to every row below it.
bool can_finish(const Grid& board, std::vector<int>& columns, int row) {
    int size = board.size();
    if (row == size) {
        return true;
    }
    for (int column = 0; column < size; column++) {
        if (board[row][column] == '.' && is_safe(columns, row, column)) {
            columns[row] = column;
            if (can_finish(board, columns, row + 1)) {
                return true;
            }
            // That was a dead end, so this queen moves on to the next column.
        }
    }
    return false;
}

bool place_queens(const Grid& board, std::vector<int>& columns) {
    // board[row][column] is '.' for a free cell and '#' for a blocked one.
    // The board has board.size() rows. Count from 0 here: 1 is added when a column is printed.
    return can_finish(board, columns, 0);
}

Grid read_board() {
    int height = 0;
    std::cin >> height;
    Grid board(height);
    for (std::string& row : board) {
        std::cin >> row;
    }
    return board;
}

int main() {
    int board_count = 0;
    std::cin >> board_count;
    for (int i = 0; i < board_count; i++) {
        Grid board = read_board();
        std::vector<int> columns(board.size());
        if (place_queens(board, columns)) {
            for (int column : columns) {
                std::cout << column + 1 << ' ';
            }
            std::cout << '\n';
        } else {
            std::cout << "impossible" << '\n';
        }
    }
}
