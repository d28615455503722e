// Count the round trips between home and the market in each town.

#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

std::int64_t count_paths(const std::vector<std::string>& town) {
    const std::size_t height = town.size();
    const std::size_t width = town[0].size();
    // paths[row][column] is the number of paths from home to that cell.
    std::vector<std::vector<std::int64_t>> paths(height, std::vector<std::int64_t>(width));
    for (std::size_t row = 0; row < height; row++) {
        for (std::size_t column = 0; column < width; column++) {
            if (town[row][column] == '#') {
                paths[row][column] = 0;
            } else if (row == 0 && column == 0) {
                paths[row][column] = 1;
            } else {
                const std::int64_t from_above = row > 0 ? paths[row - 1][column] : 0;
                const std::int64_t from_left = column > 0 ? paths[row][column - 1] : 0;
                paths[row][column] = from_above + from_left;
            }
        }
    }
    return paths.back().back();
}

int main() {
    int town_count = 0;
    std::cin >> town_count;
    for (int i = 0; i < town_count; i++) {
        int height = 0;
        int width = 0;
        std::cin >> height >> width;
        std::vector<std::string> town(height);
        for (std::string& row : town) {
            std::cin >> row;
        }
        // Any path can be the way there, and any path, walked backwards, can be the way back.
        const std::int64_t paths = count_paths(town);
        std::cout << paths * paths << '\n';
    }
}
