#include <stdio.h>

int DY[16] = {0, 0, 1, -1, 1, 1, -1, -1, 1, 2, 2, 1, -1, -2, -2, -1};
int DX[16] = {1, -1, 0, 0, 1, -1, 1, -1, 2, 1, -1, -2, -2, -1, 1, 2};
char g[12][12];
int mark[12][12];
int H, W;

void shoot(int y, int x, int d, int from, int to) {
    int k;
    for (k = from; k <= to; k++) {
        int ny = y + k * DY[d];
        int nx = x + k * DX[d];
        if (ny < 0 || nx < 0 || ny >= H || nx >= W) return;
        if (g[ny][nx] != '.') {
            if (ny != y || nx != x) mark[ny][nx] = 1;
            return;
        }
    }
}

int main() {
    int T, i, j, d, res;
    int far = 12;
    scanf("%d", &T);
    for (; T > 0; T--) {
        scanf("%d%d", &H, &W);
        for (i = 0; i < H; i++)
            for (j = 0; j < W; j++) {
                scanf(" %c", &g[i][j]);
            }
        for (i = 0; i < H; i++)
            for (j = 0; j < W; j++) {
                char p = g[i][j];
                if (p == 'R' || p == 'Q') for (d = 0; d < 4; d++) shoot(i, j, d, 1, far);
                if (p == 'B' || p == 'Q') for (d = 4; d < 8; d++) shoot(i, j, d, 1, far);
                if (p == 'K') for (d = 0; d < 8; d++) shoot(i, j, d, 1, 1);
                if (p == 'N') for (d = 8; d < 16; d++) shoot(i, j, d, 1, 1);
            }
        res = 0;
        for (i = 0; i < H; i++)
            for (j = 0; j < W; j++)
                if (g[i][j] != '.' && !mark[i][j]) res++;
        printf("%d\n", res);
    }
    return 0;
}
