// List the numbers of each grid in spiral order.

#include <iostream>
#include <vector>

using Grid = std::vector<std::vector<int>>;

std::vector<int> spiral(const Grid& grid) {
    // grid[row][column] is one number. Rows and columns count from 0.
    // The grid has grid.size() rows and grid[0].size() columns.
    std::vector<int> numbers;
    // The cells still to visit are within these bounds, ends included.
    int top = 0;
    int bottom = grid.size() - 1;
    int left = 0;
    int right = grid[0].size() - 1;
    while (top <= bottom && left <= right) {
        for (int column = left; column <= right; column++) {
            numbers.push_back(grid[top][column]);
        }
        top++;
        for (int row = top; row <= bottom; row++) {
            numbers.push_back(grid[row][right]);
        }
        right--;
        // If only one row or one column was left, it is used up, and there is no way back.
        if (top > bottom || left > right) {
            break;
        }
        for (int column = right; column >= left; column--) {
            numbers.push_back(grid[bottom][column]);
        }
        bottom--;
        for (int row = bottom; row >= top; row--) {
            numbers.push_back(grid[row][left]);
        }
        left++;
    }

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
