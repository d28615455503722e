// Place a queen in every row of each board, so that no two attack each other.

#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

bool place_queens(const Grid& board, std::vector<int>& columns) {
    // board[row][column] is '.' for a free cell and '#' for a blocked one.
    // The board has board.size() rows. Count from 0 here: 1 is added when a column is printed.
    // TODO: set columns[row] for each row's queen and return true, or false if there is no way.
    return false;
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
