#include <cmath>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n;
    while (cin >> n && n > 0) {
        vector<string> a(n);
        for (auto &s : a) cin >> s;
        char t;
        cin >> t;
        vector<pair<int, int>> v;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (a[i][j] == t) v.push_back({i, j});
        auto inside = [&](int i, int j) { return i >= 0 && j >= 0 && i < n && j < n; };
        int ans = 0;
        for (auto p : v)
            for (auto q : v) {
                int di = q.first - p.first, dj = q.second - p.second;
                int i1 = p.first - dj, j1 = p.second + di;
                int i2 = q.first - dj, j2 = q.second + di;
                if (!inside(i1, j1) || !inside(i2, j2)) continue;
                if (a[i1][j1] == t && a[i2][j2] == '*')
                    ans = max(ans, di * di + dj * dj);
            }
        cout << sqrt(ans) << endl;
    }
}
