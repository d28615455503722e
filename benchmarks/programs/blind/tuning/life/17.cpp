#include <iostream>
#include <string>
#include <vector>
using namespace std;

int neighbours(const vector<string>& v, int y, int x) {
    int total = 0;
    for (int i = y - 1; i <= y + 1; i++) {
        for (int j = x - 1; j <= x + 1; j++) {
            if (i == y && j == x) continue;
            if (i < 0 || j < 0 || i >= (int)v.size() || j >= (int)v[0].size()) continue;
            if (v[i][j] == '#') total++;
        }
    }
    return total;
}

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int h, w;
        cin >> h >> w;
        vector<string> now(h);
        for (int i = 0; i < h; i++) cin >> now[i];
        vector<string> later = now;
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                int k = neighbours(now, i, j);
                if (now[i][j] == '#') {
                    if (k < 2 || k > 4) later[i][j] = '.';
                } else {
                    if (k >= 3) later[i][j] = '#';
                }
            }
            cout << later[i] << '\n';
        }
    }
}
