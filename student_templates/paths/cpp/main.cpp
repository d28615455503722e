// Count the round trips between home and the market in each town.

#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

long long count_trips(const Grid& town) {
    // town[row][column] is '.' or '#'. Home is town[0][0].
    // The town has town.size() rows and town[0].size() columns.
    // TODO: return the number of round trips.
    return 0;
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
