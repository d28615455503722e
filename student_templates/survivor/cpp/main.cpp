// Find the largest square that one more student can complete.
// A line such as (void)grid; only stops a warning that a parameter is unused. Delete it when
// you use that parameter.

#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

int largest_area(const Grid& grid, char tribe) {
    // TODO: return the area of the largest square that the tribe (k or d) can complete.
    (void)grid;
    (void)tribe;
    return 0;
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
