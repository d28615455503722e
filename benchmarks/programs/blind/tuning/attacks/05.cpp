#include <iostream>
#include <string>
#include <vector>
using namespace std;

int h, w;
vector<string> g;

char at(int r, int c) {
    if (r < 0 || c < 0 || r >= h || c >= w) return '.';
    return g[r][c];
}

bool isSafe(int r, int c) {
    for (int a = -2; a <= 2; a++)
        for (int b = -2; b <= 2; b++)
            if (a * a + b * b == 5 && at(r + a, c + b) == 'N') return false;

    for (int a = -1; a <= 1; a++) {
        for (int b = -1; b <= 1; b++) {
            if (a == 0 && b == 0) continue;
            for (int d = 1; d < 8; d++) {
                char p = at(r + a * d, c + b * d);
                if (p == '.') continue;
                if (p == 'Q') return false;
                if (p == 'K' && d == 1) return false;
                if (p == 'R' && (a == 0 || b == 0)) return false;
                if (p == 'B' && a != 0 && b != 0) return false;
                break;
            }
        }
    }
    return true;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> h >> w;
        g.assign(h, "");
        for (auto &s : g) cin >> s;
        int total = 0;
        for (int r = 0; r < h; r++)
            for (int c = 0; c < w; c++)
                if (g[r][c] != '.' && isSafe(r, c)) total++;
        cout << total << endl;
    }
}
