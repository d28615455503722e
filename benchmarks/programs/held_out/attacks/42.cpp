#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

int n;
int X[200], Y[200];
char T[200];

// is piece k on the segment from i to j
bool onSegment(int i, int j, int k) {
    int cross = (X[j] - X[i]) * (Y[k] - Y[i]) - (Y[j] - Y[i]) * (X[k] - X[i]);
    int dot = (X[i] - X[k]) * (X[j] - X[k]) + (Y[i] - Y[k]) * (Y[j] - Y[k]);
    return cross == 0 && dot < 0;
}

bool open(int i, int j) {
    for (int k = 0; k < n; ++k)
        if (onSegment(i, j, k)) return false;
    return true;
}

bool beats(int i, int j) {
    int a = X[i] - X[j], b = Y[i] - Y[j];
    switch (T[i]) {
        case 'N': return std::abs(a * b) == 2;
        case 'K': return std::max(std::abs(a), std::abs(b)) == 1;
        case 'R': return (!a || !b) && open(i, j);
        case 'B': return a == b && open(i, j);
        default: return (a * b == 0 || std::abs(a) == std::abs(b)) && open(i, j);
    }
}

int main() {
    int t, h, w;
    std::cin >> t;
    while (t-- && std::cin >> h >> w) {
        n = 0;
        for (int y = 0; y < h; ++y)
            for (int x = 0; x < w; ++x) {
                char c;
                std::cin >> c;
                if (c != '.') { X[n] = x; Y[n] = y; T[n++] = c; }
            }
        std::vector<bool> alive(n, true);
        for (int i = 0; i < n; ++i)
            for (int j = 0; j < n; ++j)
                if (i != j && beats(i, j)) alive[j] = false;
        std::cout << std::count(alive.begin(), alive.end(), true) << "\n";
    }
    return 0;
}
