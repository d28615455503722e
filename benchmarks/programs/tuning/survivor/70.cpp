#include <cmath>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Pt { int x, y; };

int main() {
    int n;
    while (cin >> n && n > 0) {
        vector<string> g(n);
        for (auto &row : g) cin >> row;
        char tribe;
        cin >> tribe;
        auto ours = [&](int x, int y) {
            return x >= 0 && y >= 0 && x < n && y < n && g[y][x] == tribe;
        };
        vector<Pt> people, spaces;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++) {
                if (ours(x, y)) people.push_back({x, y});
                if (g[y][x] == '*') spaces.push_back({x, y});
            }
        int ans = 0;
        for (Pt s : spaces)
            for (Pt p : people) {
                int dx = p.x - s.x, dy = p.y - s.y;
                if (ours(s.x - dy, s.y + dx) && ours(p.x - dy, p.y + dx))
                    ans = max(ans, dx * dx + dy * dy);
            }
        cout << sqrt(ans) << endl;
    }
    return 0;
}
