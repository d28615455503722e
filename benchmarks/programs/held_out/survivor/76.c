#include <stdio.h>
#include <stdlib.h>

char g[64][64];
int n;

int inside(int r, int c) { return r >= 0 && c >= 0 && r < n && c < n; }

int main(void) {
    char t[4];
    while (scanf("%d", &n) == 1 && n != -1) {
        int best = 0;
        for (int i = 0; i < n; i++) scanf("%s", g[i]);
        scanf("%s", t);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (g[r][c] != '*') continue;
                for (int y = 0; y < n; y++)
                    for (int x = 0; x < n; x++) {
                        if (g[y][x] != t[0]) continue;
                        int a = y - r, b = x - c;
                        if (!inside(y + b, x - a) || !inside(r + b, c - a)) continue;
                        if (g[r + b][c - a] == t[0] && g[y + b][x - a] == t[0]) {
                            int area = (abs(a) + abs(b)) * (abs(a) + abs(b));
                            if (area > best) best = area;
                        }
                    }
            }
        printf("%d\n", best);
    }
    return 0;
}
