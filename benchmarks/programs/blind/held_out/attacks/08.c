#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>

char g[15][15];
int px[50], py[50];

int sgn(int v) {
    if (v > 0) return 1;
    if (v < 0) return -1;
    return 0;
}

bool empty_path(int a, int b) {
    int sx = sgn(px[b] - px[a]), sy = sgn(py[b] - py[a]);
    int x = px[a] + sx, y = py[a] + sy;
    while (!(x == px[b] && y == py[b])) {
        if (g[y][x] != '.') return false;
        x += sx;
        y += sy;
    }
    return true;
}

bool attack(int a, int b) {
    int dx = abs(px[a] - px[b]), dy = abs(py[a] - py[b]);
    char p = g[py[a]][px[a]];
    if (p == 'K') return dx <= 1 && dy <= 1;
    if (p == 'N') return dx * dy == 2;
    if (p != 'B' && (dx == 0 || dy == 0)) return empty_path(a, b);
    if (p != 'R' && dx == dy) return empty_path(a, b);
    return false;
}

int main(void) {
    int t;
    scanf("%d", &t);
    while (t--) {
        int h, w, n = 0;
        scanf("%d %d", &h, &w);
        for (int y = 0; y < h; y++) {
            scanf("%s", g[y]);
            for (int x = 0; x < w; x++) {
                if (g[y][x] != '.') {
                    px[n] = x;
                    py[n] = y;
                    n++;
                }
            }
        }
        int safe = 0;
        for (int i = 0; i < n; i++) {
            bool danger = false;
            for (int j = 0; j < n; j++) {
                if (i != j && attack(i, j)) danger = true;
            }
            if (!danger) safe++;
        }
        printf("%d\n", safe);
    }
    return 0;
}
