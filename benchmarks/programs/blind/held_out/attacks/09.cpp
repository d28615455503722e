#include <iostream>
#include <string>
#include <vector>
using namespace std;

int h, w;
vector<string> b;
vector<vector<int>> marked;

void shoot(int r, int c, int dr, int dc, int len) {
    for (int k = 1; k <= len; k++) {
        int nr = r + dr * k;
        int nc = c + dc * k;
        if (nr < 0 || nc < 0 || nr >= h || nc >= w) return;
        marked[nr][nc] = 1;
        if (b[nr][nc] != '.') return;
    }
}

int main() {
    int t;
    cin >> t;
    for (int q = 0; q < t; q++) {
        cin >> h >> w;
        b.assign(h, "");
        marked.assign(h, vector<int>(w, 0));
        for (int i = 0; i < h; i++) cin >> b[i];
        int kr[8] = {1, 1, -1, -1, 2, 2, -2, -2};
        int kc[8] = {2, -2, 2, -2, 1, -1, 1, 1};
        int dr[8] = {0, 0, 1, -1, 1, 1, -1, -1};
        int dc[8] = {1, -1, 0, 0, 1, -1, 1, -1};
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                char p = b[i][j];
                for (int d = 0; d < 8; d++) {
                    if (p == 'N') shoot(i, j, kr[d], kc[d], 1);
                    if (p == 'K') shoot(i, j, dr[d], dc[d], 1);
                    if (p == 'Q' || (p == 'R' && d < 4) || (p == 'B' && d >= 4))
                        shoot(i, j, dr[d], dc[d], 8);
                }
            }
        }
        int ans = 0;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++)
                if (b[i][j] != '.' && marked[i][j] == 0) ans++;
        cout << ans << endl;
    }
}
