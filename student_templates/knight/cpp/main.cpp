// Find the fewest knight moves from S to T on each board.

#include <iostream>
#include <queue>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

int fewest_moves(const Grid& board) {
    // board[row][column] is '.', '#', 'S' or 'T'.
    // The board has board.size() rows and board[0].size() columns.
    // TODO: return the fewest moves from S to T, or -1 if there is no route.
    return 0;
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
        std::cout << fewest_moves(board) << '\n';
    }
}
