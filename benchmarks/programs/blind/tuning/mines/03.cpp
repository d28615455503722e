#include <iostream>
#include <string>
#include <vector>

int main() {
    int fields;
    std::cin >> fields;
    for (int f = 0; f < fields; ++f) {
        int h, w;
        std::cin >> h >> w;
        std::vector<std::string> in(h);
        for (int i = 0; i < h; ++i) std::cin >> in[i];

        std::vector<std::string> out = in;
        for (std::string& s : out)
            for (char& c : s)
                if (c == '.') c = '0';

        for (int i = 0; i < h; ++i) {
            for (int j = 0; j < w; ++j) {
                if (in[i][j] != '*') continue;
                for (int y = i - 1; y <= i + 1; ++y) {
                    for (int x = j - 1; x <= j + 1; ++x) {
                        if (y == i && x == j) continue;
                        if (y >= 0 && y < h && x >= 0 && x < w) out[y][x]++;
                    }
                }
            }
        }
        for (const std::string& s : out) std::cout << s << std::endl;
    }
}
