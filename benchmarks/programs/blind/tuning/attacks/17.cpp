#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Piece { char type; int x, y; };

int sgn(int v) { return (v > 0) - (v < 0); }

bool freePath(vector<string>& g, Piece a, Piece b) {
    int sx = sgn(b.x - a.x), sy = sgn(b.y - a.y);
    for (int x = a.x + sx, y = a.y + sy; x != b.x && y != b.y; x += sx, y += sy) {
        if (g[y][x] != '.') return false;
    }
    return true;
}

bool threatens(vector<string>& g, Piece a, Piece b) {
    int dx = abs(a.x - b.x), dy = abs(a.y - b.y);
    if (a.type == 'K') return dx + dy == 1;
    if (a.type == 'N') return (dx == 1 && dy == 2) || (dx == 2 && dy == 1);
    if (a.type != 'B' && (dx == 0 || dy == 0)) return freePath(g, a, b);
    if (a.type != 'R' && dx == dy) return freePath(g, a, b);
    return false;
}

int main() {
    int t;
    cin >> t;
    for (int k = 0; k < t; k++) {
        int h, w;
        cin >> h >> w;
        vector<string> g(h);
        vector<Piece> all;
        for (int y = 0; y < h; y++) {
            cin >> g[y];
            for (int x = 0; x < w; x++)
                if (g[y][x] != '.') all.push_back({g[y][x], x, y});
        }
        int n = all.size(), res = n;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (i != j && threatens(g, all[j], all[i])) {
                    res--;
                    break;
                }
            }
        }
        cout << res << endl;
    }
}
