// Count the round trips between home and the market in each town.

#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

long long count_paths(const Grid& town) {
    int height = town.size();
    int width = town[0].size();
    // Each entry is the number of paths from home to that cell.
    std::vector<std::vector<long long>> paths(height, std::vector<long long>(width));
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            if (town[row][column] == '#') {
                paths[row][column] = 0;
            } else if (row == 0 && column == 0) {
                paths[row][column] = 1;
            } else {
                long long from_above = row > 0 ? paths[row - 1][column] : 0;
                long long from_left = column > 0 ? paths[row][column - 1] : 0;
                paths[row][column] = from_above + from_left;
            }
        }
    }
    return paths[height - 1][width - 1];
}

long long count_trips(const Grid& town) {
    // town[row][column] is '.' or '#'. Home is town[0][0].
    // The town has town.size() rows and town[0].size() columns.
    // Any path can be the way there, and any path, walked backwards, can be the way back.
    long long one_way = count_paths(town);
    return one_way * one_way;
}

Grid read_town() {
    int height = 0;
    int width = 0;
    std::cin >> height >> width;
    Grid town(height);
    for (std::string& row : town) {
        std::cin >> row;
    }
    return town;
}

int main() {
    int town_count = 0;
    std::cin >> town_count;
    for (int i = 0; i < town_count; i++) {
        Grid town = read_town();
        std::cout << count_trips(town) << '\n';
    }
}
