#include <cstdio>
#include <vector>
using namespace std;

struct Pt { int x, y; };
int d2(Pt a, Pt b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

int main() {
    int n;
    char g[61][62], t;
    while (scanf("%d", &n) == 1 && n != -1) {
        for (int i = 0; i < n; i++) scanf("%s", g[i]);
        scanf(" %c", &t);
        vector<Pt> us, gaps;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                if (g[i][j] == t) us.push_back({i, j});
                if (g[i][j] == '*') gaps.push_back({i, j});
            }
        int top = 0;
        for (Pt a : gaps)
            for (Pt b : us)
                for (Pt c : us)
                    for (Pt d : us) {
                        int s[6] = {d2(a, b), d2(b, c), d2(c, d), d2(d, a), d2(a, c), d2(b, d)};
                        int votes = 0;
                        for (int k = 0; k < 6; k++) votes += s[k] == (k < 4 ? s[0] : 2 * s[0]);
                        if (votes == 6 && s[0] > top) top = s[0];
                    }
        printf("%d\n", top);
    }
}
