// Work out each grid after one step of the Game of Life.

#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

int live_neighbours(const Grid& grid, int row, int column) {
    // grid[row][column] is '#' or '.'. Rows and columns count from 0.
    // The grid has grid.size() rows and grid[0].size() columns.
    // TODO: return how many of this cell's neighbours are alive.
    return 0;
}

Grid step(const Grid& grid) {
    // TODO: return the grid as it is one step later. Use the function above.
    return grid;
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
