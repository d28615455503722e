#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

struct Piece { int x, y; char type; };
vector<Piece> v;

bool blocked(int i, int j) {
    int ax = v[j].x - v[i].x, ay = v[j].y - v[i].y;
    for (const Piece &p : v) {
        int bx = p.x - v[i].x, by = p.y - v[i].y;
        if (ax * by != ay * bx) continue;
        int dot = ax * bx + ay * by;
        if (dot > 0 && dot <= ax * ax + ay * ay) return true;
    }
    return false;
}

bool canTake(int i, int j) {
    int dx = abs(v[i].x - v[j].x);
    int dy = abs(v[i].y - v[j].y);
    char t = v[i].type;
    if (t == 'K') return dx + dy == 1;
    if (t == 'N') return dx * dy == 2;
    if (t == 'R') return dx * dy == 0 && !blocked(i, j);
    if (t == 'B') return dx == dy && !blocked(i, j);
    return !blocked(i, j) && (dx == 0 || dy == 0 || dx == dy);
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int h, w;
        cin >> h >> w;
        v.clear();
        for (int y = 0; y < h; y++)
            for (int x = 0; x < w; x++) {
                char c;
                cin >> c;
                if (c != '.') v.push_back({x, y, c});
            }
        int n = v.size(), answer = 0;
        for (int i = 0; i < n; i++) {
            bool ok = true;
            for (int j = 0; j < n; j++)
                if (j != i && canTake(j, i)) ok = false;
            if (ok) answer++;
        }
        cout << answer << endl;
    }
}
