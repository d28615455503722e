// Find the largest square that one more student can complete.

#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

bool one_corner_to_fill(char tribe, char a, char b, char c, char d) {
    return (a == '*' && b == tribe && c == tribe && d == tribe) ||
           (a == tribe && b == '*' && c == tribe && d == tribe) ||
           (a == tribe && b == tribe && c == '*' && d == tribe) ||
           (a == tribe && b == tribe && c == tribe && d == '*');
}

// A square whose side goes `down` rows and `across` columns fits in an upright box, with one
// corner on each edge of the box. Try that box in every place on the grid.
bool can_complete(const Grid& grid, char tribe, int down, int across) {
    int size = static_cast<int>(grid.size());
    int span = down + across;
    for (int top = 0; top + span < size; top++) {
        for (int left = 0; left + span < size; left++) {
            char a = grid[top][left + down];
            char b = grid[top + down][left + span];
            char c = grid[top + span][left + across];
            char d = grid[top + across][left];
            if (one_corner_to_fill(tribe, a, b, c, d)) {
                return true;
            }
        }
    }
    return false;
}

int largest_area(const Grid& grid, char tribe) {
    int size = static_cast<int>(grid.size());
    int best = 0;
    for (int down = 0; down < size; down++) {
        for (int across = 1; down + across < size; across++) {
            int area = down * down + across * across;
            if (area > best && can_complete(grid, tribe, down, across)) {
                best = area;
            }
        }
    }
    return best;
}

Grid read_grid(int size) {
    Grid grid(size);
    for (std::string& row : grid) {
        std::cin >> row;
    }
    return grid;
}

int main() {
    int size = 0;
    while (std::cin >> size && size != -1) {
        Grid grid = read_grid(size);
        char tribe = ' ';
        std::cin >> tribe;
        std::cout << largest_area(grid, tribe) << '\n';
    }
}
