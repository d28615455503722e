// Find the fewest knight moves from S to T on each board.

#include <iostream>
#include <queue>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

// A cell that the knight can reach, and the fewest moves that take it there.
struct Visit {
    int row;
    int column;
    int moves;
};

Visit find_start(const Grid& board) {
    int width = board[0].size();
    int row = 0;
    int column = 0;
    while (board[row][column] != 'S') {
        column++;
        if (column == width) {
            column = 0;
            row++;
        }
    }
    return {row, column, 0};
}

bool is_free(const Grid& board, int row, int column) {
    int height = board.size();
    int width = board[0].size();
    bool on_board = row >= 0 && row < height && column >= 0 && column < width;
    return on_board && board[row][column] != '#';
}

int fewest_moves(const Grid& board) {
    // board[row][column] is '.', '#', 'S' or 'T'.
    // The board has board.size() rows and board[0].size() columns.
    const int down[] = {-2, -2, -1, -1, 1, 1, 2, 2};
    const int across[] = {-1, 1, -2, 2, -2, 2, -1, 1};
    int height = board.size();
    int width = board[0].size();
    std::vector<std::vector<bool>> seen(height, std::vector<bool>(width));
    Visit start = find_start(board);
    seen[start.row][start.column] = true;
    std::queue<Visit> queue;
    queue.push(start);
    while (!queue.empty()) {
        // Cells leave in the order that they joined, so the nearest ones leave first.
        Visit here = queue.front();
        queue.pop();
        if (board[here.row][here.column] == 'T') {
            return here.moves;
        }
        for (int jump = 0; jump < 8; jump++) {
            int row = here.row + down[jump];
            int column = here.column + across[jump];
            if (is_free(board, row, column) && !seen[row][column]) {
                seen[row][column] = true;
                queue.push({row, column, here.moves + 1});
            }
        }
    }
    return -1;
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
