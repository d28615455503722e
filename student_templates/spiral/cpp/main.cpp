// List the numbers of each grid in spiral order.

#include <iostream>
#include <vector>

using Grid = std::vector<std::vector<int>>;

std::vector<int> spiral(const Grid& grid) {
    // grid[row][column] is one number. Rows and columns count from 0.
    // The grid has grid.size() rows and grid[0].size() columns.
    std::vector<int> numbers;
    // TODO: add the grid's numbers to `numbers`, in the order in which the spiral meets them.

    return numbers;
}

Grid read_grid() {
    int height = 0;
    int width = 0;
    std::cin >> height >> width;
    Grid grid(height, std::vector<int>(width));
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            std::cin >> grid[row][column];
        }
    }
    return grid;
}

int main() {
    int grid_count = 0;
    std::cin >> grid_count;
    for (int i = 0; i < grid_count; i++) {
        Grid grid = read_grid();
        for (int number : spiral(grid)) {
            std::cout << number << ' ';
        }
        std::cout << '\n';
    }
}
