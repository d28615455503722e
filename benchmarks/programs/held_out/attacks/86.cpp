#include <iostream>
#include <string>
#include <algorithm>
using namespace std;

string b[12];

bool isOpen(int r1, int c1, int r2, int c2) {
    int n = 0;
    if (r1 == r2) {
        for (int c = min(c1, c2) + 1; c < max(c1, c2); c++) n += b[r1][c] != '.';
    } else if (c1 == c2) {
        for (int r = min(r1, r2) + 1; r < max(r1, r2); r++) n += b[r][c1] != '.';
    } else if (abs(r1 - r2) == abs(c1 - c2)) {
        if (r1 > r2) { swap(r1, r2); swap(c1, c2); }
        for (int k = 1; r1 + k < r2; k++) n += b[r1 + k][c1 < c2 ? c1 + k : c1 - k] != '.';
    }
    return n == 0;
}

int main() {
    int T, h, w;
    cin >> T;
    for (int tc = 0; tc < T; tc++) {
        cin >> h >> w;
        for (int i = 0; i < h; i++) cin >> b[i];
        bool dead[12][12] = {};
        for (int i = 0; i < h; i++) for (int j = 0; j < w; j++)
            for (int y = 0; y < h; y++) for (int x = 0; x < w; x++) {
                if (b[i][j] == '.' || b[y][x] == '.' || (i == y && j == x)) continue;
                int p = abs(i - y), q = abs(j - x);
                if (b[i][j] == 'R') {
                    if ((i == y || j == x) && isOpen(i, j, y, x)) dead[y][x] = true;
                } else if (b[i][j] == 'B') {
                    if (p == q && isOpen(i, j, y, x)) dead[y][x] = true;
                } else if (b[i][j] == 'Q') {
                    if (i == y || j == x || p == q && isOpen(i, j, y, x)) dead[y][x] = true;
                } else if (b[i][j] == 'N') {
                    if ((p == 1 && q == 2) || (p == 2 && q == 1)) dead[y][x] = true;
                } else {
                    if (p + q == 1) dead[y][x] = true;
                }
            }
        int res = 0;
        for (int i = 0; i < h; i++) for (int j = 0; j < w; j++)
            if (b[i][j] != '.' && !dead[i][j]) res++;
        cout << res << "\n";
    }
    return 0;
}
