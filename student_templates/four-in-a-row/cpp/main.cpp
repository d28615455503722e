// Say who has four in a row on each board.

#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

std::string winner(const Grid& board) {
    // board[row][column] is '.', 'X' or 'O'. Rows and columns count from 0.
    // The board has board.size() rows and board[0].size() columns.
    // TODO: return "X", "O", "both" or "nobody".
    return "nobody";
}

Grid read_board() {
    int height = 0;
    int width = 0;
    std::cin >> height >> width;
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
        std::cout << winner(board) << '\n';
    }
}
