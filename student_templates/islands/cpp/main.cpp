// Count the islands on each map, and find the size of the largest.

#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

struct Islands {
    int count;
    int largest;
};

Islands survey(Grid& grid) {
    // grid[row][column] is '#' for land and '.' for water.
    // The map has grid.size() rows and grid[0].size() columns.
    Islands islands = {0, 0};
    // TODO: set islands.count, and set islands.largest to the size of the largest.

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
