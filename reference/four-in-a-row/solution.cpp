// Say who has four in a row on each board.

#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

// Whether the cell is on the board and has one of the player's counters.
bool holds(const Grid& board, char player, int row, int column) {
    int height = board.size();
    int width = board[0].size();
    bool on_board = row >= 0 && row < height && column >= 0 && column < width;
    return on_board && board[row][column] == player;
}

bool four_from(const Grid& board, char player, int row, int column, int down, int across) {
    for (int k = 0; k < 4; k++) {
        if (!holds(board, player, row + k * down, column + k * across)) {
            return false;
        }
    }
    return true;
}

bool has_four(const Grid& board, char player) {
    // Right, down, down-right and down-left. The other four give the same lines backwards.
    const int down[] = {0, 1, 1, 1};
    const int across[] = {1, 0, 1, -1};
    int height = board.size();
    int width = board[0].size();
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            for (int way = 0; way < 4; way++) {
                if (four_from(board, player, row, column, down[way], across[way])) {
                    return true;
                }
            }
        }
    }
    return false;
}

std::string winner(const Grid& board) {
    // board[row][column] is '.', 'X' or 'O'. Rows and columns count from 0.
    // The board has board.size() rows and board[0].size() columns.
    bool x_has_four = has_four(board, 'X');
    bool o_has_four = has_four(board, 'O');
    if (x_has_four && o_has_four) {
        return "both";
    }
    if (x_has_four) {
        return "X";
    }
    if (o_has_four) {
        return "O";
    }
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
