#include <bits/stdc++.h>
using namespace std;

struct Node { int r, c, d; };
queue<Node> q;
char a[50][50];
bool vis[50][50];

int main() {
    int t; cin >> t;
    while (t--) {
        int n, m; cin >> n >> m;
        memset(vis, 0, sizeof vis);
        memset(a, 0, sizeof a);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                cin >> a[i][j];
                if (a[i][j] == 'S') { q.push({i, j, 0}); vis[i][j] = 1; }
            }
        int ans = -1;
        vector<pair<int,int>> mv = {{1,2},{1,-2},{-1,2},{-1,-2},{2,1},{2,-1},{-2,1},{-2,-1}};
        while (!q.empty()) {
            Node u = q.front(); q.pop();
            if (a[u.r][u.c] == 'T') { ans = u.d; break; }
            for (auto p : mv) {
                int r = u.r + p.first, c = u.c + p.second;
                if (r < 0 || c < 0 || r >= n || c >= n) continue;
                if (vis[r][c] || a[r][c] == '#') continue;
                vis[r][c] = 1;
                q.push({r, c, u.d + 1});
            }
        }
        cout << ans << '\n';
    }
}
