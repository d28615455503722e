// Work out each grid after one step of the Game of Life.

#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

// Nothing lives outside the grid.
bool is_alive(const Grid& grid, int row, int column) {
    int height = grid.size();
    int width = grid[0].size();
    bool is_inside = row >= 0 && row < height && column >= 0 && column < width;
    return is_inside && grid[row][column] == '#';
}

int live_neighbours(const Grid& grid, int row, int column) {
    // grid[row][column] is '#' or '.'. Rows and columns count from 0.
    // The grid has grid.size() rows and grid[0].size() columns.
    int count = 0;
    for (int near_row = row - 1; near_row <= row + 1; near_row++) {
        for (int near_column = column - 1; near_column <= column + 1; near_column++) {
            bool is_itself = near_row == row && near_column == column;
            if (!is_itself && is_alive(grid, near_row, near_column)) {
                count++;
            }
        }
    }
    return count;
}

Grid step(const Grid& grid) {
    int height = grid.size();
    int width = grid[0].size();
    // The old grid is only read and the new one only written, so all cells change at once.
    Grid next = grid;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            int count = live_neighbours(grid, row, column);
            bool will_live = count == 3 || (count == 2 && is_alive(grid, row, column));
            next[row][column] = will_live ? '#' : '.';
        }
    }
    return next;
}

Grid read_grid() {
    int height = 0;
    int width = 0;
    std::cin >> height >> width;
    Grid grid(height);
    for (std::string& row : grid) {
        std::cin >> row;
    }
    return grid;
}

int main() {
    int grid_count = 0;
    std::cin >> grid_count;
    for (int i = 0; i < grid_count; i++) {
        Grid grid = read_grid();
        for (const std::string& row : step(grid)) {
            std::cout << row << '\n';
        }
    }
}
