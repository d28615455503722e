#include <stdio.h>
#include <string.h>

int dy[8] = {0, 0, 1, -1, 1, 1, -1, -1};
int dx[8] = {1, -1, 0, 0, 1, -1, 1, -1};
int ky[8] = {1, 1, -1, -1, 2, 2, -2, -2};
int kx[8] = {2, -2, 2, -2, 1, -1, 1, -1};
int hit[13][13];

int main() {
    int t, h, w, i, j, d;
    char b[13][14];
    scanf("%d", &t);
    for (; t > 0; t--) {
        scanf("%d%d", &h, &w);
        for (i = 0; i < h; i++) scanf("%s", b[i]);
        memset(hit, 0, sizeof hit);
        for (i = 0; i < h; i++) for (j = 0; j < w; j++) {
            char p = b[i][j];
            if (p == '.') continue;
            for (d = 0; d < 8; d++) {
                int y, x;
                if (p == 'R' && d >= 4) continue;
                if (p == 'B' && d < 4) continue;
                y = i + (p == 'N' ? ky[d] : dy[d]);
                x = j + (p == 'N' ? kx[d] : dx[d]);
                while (y >= 0 && y < h && x >= 0 && x < w) {
                    hit[y][x] = 1;
                    if (p == 'N' || b[y][x] != '.') break;
                    y += dy[d];
                    x += dx[d];
                }
            }
        }
        int ans = 0;
        for (i = 0; i < h; i++) for (j = 0; j < w; j++)
            if (b[i][j] != '.' && !hit[i][j]) ans++;
        printf("%d\n", ans);
    }
    return 0;
}
