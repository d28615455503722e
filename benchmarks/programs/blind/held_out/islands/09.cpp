#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> a;
int n, m;
int cur;

void go(int x, int y) {
    if (x >= n || y >= m || x < 0 || y < 0 || a[x][y] != '#') return;
    a[x][y] = 'v';
    cur++;
    go(x + 1, y);
    go(x, y + 1);
    go(x, y - 1);
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n >> m;
        a.resize(n);
        for (int i = 0; i < n; i++) cin >> a[i];
        int cnt = 0, mx = 0;
        cur = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (a[i][j] == '#') {
                    go(i, j);
                    cnt++;
                    if (cur > mx) mx = cur;
                }
            }
        }
        cout << cnt << " " << mx << endl;
    }
    return 0;
}
