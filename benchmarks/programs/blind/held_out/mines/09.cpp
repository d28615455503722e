#include <iostream>
#include <string>
#include <vector>
using namespace std;

int neighbours(vector<string> &v, int r, int c) {
    int h = v.size(), w = v[0].size();
    int sum = 0;
    for (int dr = -1; dr <= 1; dr++) {
        for (int dc = -1; dc <= 1; dc++) {
            if (dr == 0 || dc == 0) continue;
            if (r + dr < 0 || r + dr >= h) continue;
            if (c + dc < 0 || c + dc >= w) continue;
            if (v[r + dr][c + dc] == '*') sum++;
        }
    }
    return sum;
}

int main() {
    int tests;
    cin >> tests;
    for (int q = 0; q < tests; q++) {
        int h, w;
        cin >> h >> w;
        vector<string> v(h);
        for (int i = 0; i < h; i++) cin >> v[i];
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                int n = neighbours(v, i, j);
                if (v[i][j] == '.' && n > 0) cout << n;
                else cout << v[i][j];
            }
            cout << endl;
        }
    }
}
