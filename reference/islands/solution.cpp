// Count the islands on each map, and find the size of the largest.

#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

struct Islands {
    int count;
    int largest;
};

// Turns the island at this cell into water, and returns its size.
// The calls go at most 2,500 deep, which the stack can hold.
int flood(Grid& grid, int row, int column) {
    int height = grid.size();
    int width = grid[0].size();
    bool is_inside = row >= 0 && row < height && column >= 0 && column < width;
    if (!is_inside || grid[row][column] != '#') {
        return 0;
    }
    grid[row][column] = '.';
    int size = 1;
    size += flood(grid, row - 1, column);
    size += flood(grid, row + 1, column);
    size += flood(grid, row, column - 1);
    size += flood(grid, row, column + 1);
    return size;
}

Islands survey(Grid& grid) {
    // grid[row][column] is '#' for land and '.' for water.
    // The map has grid.size() rows and grid[0].size() columns.
    Islands islands = {0, 0};
    int height = grid.size();
    int width = grid[0].size();
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            int size = flood(grid, row, column);
            if (size > 0) {
                islands.count++;
            }
            if (size > islands.largest) {
                islands.largest = size;
            }
        }
    }

    return islands;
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
        Islands islands = survey(grid);
        std::cout << islands.count << ' ' << islands.largest << '\n';
    }
}
