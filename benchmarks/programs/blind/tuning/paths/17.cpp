#include <cmath>
#include <iostream>
#include <string>
#include <vector>

long long countPaths(const std::vector<std::string>& town, int h, int w) {
    std::vector<std::vector<long long>> toMarket(h + 1, std::vector<long long>(w + 1, 0));
    for (int r = h - 1; r >= 0; --r) {
        for (int c = w - 1; c >= 0; --c) {
            if (town[r][c] == '#') toMarket[r][c] = 0;
            else if (r == h - 1 && c == w - 1) toMarket[r][c] = 1;
            else toMarket[r][c] = toMarket[r + 1][c] + toMarket[r][c + 1];
        }
    }
    return toMarket[0][0];
}

int main() {
    int t;
    std::cin >> t;
    while (t--) {
        int h, w;
        std::cin >> h >> w;
        std::vector<std::string> town(h);
        for (auto& s : town) std::cin >> s;
        std::cout << std::pow(countPaths(town, h, w), 2) << std::endl;
    }
}
