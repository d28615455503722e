#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    int dx[4] = {1, -1, 0, 0};
    int dy[4] = {0, 0, 1, -1};
    int cases;
    cin >> cases;
    while (cases--) {
        int n, m;
        cin >> n >> m;
        vector<string> sea(n);
        for (auto &row : sea) cin >> row;
        int total = 0, record = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (sea[i][j] != '#') continue;
                queue<pair<int, int>> q;
                q.push({i, j});
                sea[i][j] = '.';
                int cur = 0;
                while (!q.empty()) {
                    pair<int, int> p = q.front();
                    q.pop();
                    cur++;
                    for (int d = 0; d < 4; d++) {
                        int x = p.first + dx[d], y = p.second + dy[d];
                        if (x > 0 && y > 0 && x < n && y < m && sea[x][y] == '#') {
                            sea[x][y] = '.';
                            q.push({x, y});
                        }
                    }
                }
                total++;
                if (cur > record) record = cur;
            }
        }
        cout << total << " " << record << endl;
    }
    return 0;
}
