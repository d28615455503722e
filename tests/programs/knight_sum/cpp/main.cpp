// Wrong on purpose: a knight attacks wherever the differences add to 3.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

bool hits(const std::vector<std::string>& rows, int y, int x, int dy, int dx) {
    char kind = rows[y][x];
    int steps = std::max(std::abs(dy), std::abs(dx));
    if (kind == 'N') return std::abs(dy) + std::abs(dx) == 3;
    if (kind == 'K') return steps == 1;
    std::string movers = dy * dx == 0 ? "RQ" : dy * dy == dx * dx ? "BQ" : "";
    if (steps == 0 || movers.find(kind) == std::string::npos) return false;
    for (int i = 1; i < steps; i++) {
        if (rows[y + dy / steps * i][x + dx / steps * i] != '.') return false;
    }
    return true;
}

int main() {
    int boards, h, w;
    std::cin >> boards;
    while (boards-- > 0 && std::cin >> h >> w) {
        std::vector<std::string> rows(h);
        for (auto& row : rows) std::cin >> row;
        int safe = 0;
        for (int to = 0; to < h * w; to++) {
            bool ok = rows[to / w][to % w] != '.';
            for (int from = 0; ok && from < h * w; from++) {
                ok = !hits(rows, from / w, from % w, to / w - from / w, to % w - from % w);
            }
            safe += ok;
        }
        std::cout << safe << '\n';
    }
}
