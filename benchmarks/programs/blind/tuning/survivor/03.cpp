#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n;
    while (cin >> n && n != -1) {
        vector<string> g(n);
        for (int i = 0; i < n; i++) cin >> g[i];
        char me;
        cin >> me;
        vector<pair<int, int>> own;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (g[i][j] == me) own.push_back({i, j});

        auto inside = [&](int r, int c) { return r >= 0 && c >= 0 && r < n && c < n; };
        int best = 0;
        for (auto a : own) {
            for (auto b : own) {
                int dr = b.first - a.first, dc = b.second - a.second;
                int r3 = b.first + dc, c3 = b.second - dr;
                int r4 = a.first + dc, c4 = a.second - dr;
                if (!inside(r3, c3) || !inside(r4, c4)) continue;
                if (g[r3][c3] == me && g[r4][c4] != me)
                    best = max(best, dr * dr + dc * dc);
            }
        }
        cout << best << endl;
    }
}
