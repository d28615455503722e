#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n;
    while (cin >> n && n != -1) {
        vector<string> a(n);
        for (int i = 0; i < n; i++) cin >> a[i];
        char who;
        cin >> who;
        vector<pair<int, int>> p;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (a[i][j] == who) p.push_back({i, j});
        int ans = 0;
        for (size_t i = 0; i < p.size(); i++) {
            for (size_t j = i + 1; j < p.size(); j++) {
                int dr = p[j].first - p[i].first;
                int dc = p[j].second - p[i].second;
                int r1 = p[i].first + dc, c1 = p[i].second - dr;
                int r2 = p[j].first + dc, c2 = p[j].second - dr;
                if (min(min(r1, c1), min(r2, c2)) < 0 || max(max(r1, c1), max(r2, c2)) >= n) continue;
                if (a[r1][c1] == who && a[r2][c2] == '*') {
                    ans = max(ans, dr * dr + dc * dc);
                }
            }
        }
        cout << ans << endl;
    }
    return 0;
}
