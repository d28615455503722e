#include <iostream>
#include <vector>
#include <cstdlib>
using namespace std;

struct P { int r, c; char k; };
vector<P> v;

bool blocked(P a, P b) {
    for (P m : v) {
        int cross = (m.r - a.r) * (b.c - a.c) - (m.c - a.c) * (b.r - a.r);
        int dot = (m.r - a.r) * (m.r - b.r) + (m.c - a.c) * (m.c - b.c);
        if (cross == 0 && dot <= 0) return true;
    }
    return false;
}

bool attacks(P a, P b) {
    int dr = b.r - a.r, dc = b.c - a.c;
    bool line = dr == 0 || dc == 0;
    bool diag = abs(dr) == abs(dc);
    if (a.k == 'K') return abs(dr) <= 1 && abs(dc) <= 1;
    if (a.k == 'N') return abs(dr) + abs(dc) == 3;
    if (a.k == 'R') return line && !blocked(a, b);
    if (a.k == 'B') return diag && !blocked(a, b);
    return (line || diag) && !blocked(a, b);
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int h, w;
        cin >> h >> w;
        v.clear();
        for (int i = 0; i < h * w; i++) {
            char ch;
            cin >> ch;
            if (ch != '.') v.push_back({i / w, i % w, ch});
        }
        int ans = v.size();
        for (size_t i = 0; i < v.size(); i++)
            for (size_t j = 0; j < v.size(); j++)
                if (i != j && attacks(v[j], v[i])) {
                    ans--;
                    break;
                }
        cout << ans << endl;
    }
}
