#include <stdio.h>
#include <string.h>

char a[16][16];
int m[16][16];
int H, W;

void go(int y, int x, int dy, int dx, int len) {
  int k;
  for (k = 0; k < len; k++) {
    y += dy; x += dx;
    if (y < 0 || x < 0 || y >= H || x >= W) return;
    m[y][x] = 1;
    if (a[y][x] != '.') return;
  }
}

int main() {
  int T, i, j, res;
  scanf("%d", &T);
  for (; T > 0; T--) {
    scanf("%d%d", &W, &H);
    memset(m, 0, sizeof m);
    for (i = 0; i < H; i++)
      for (j = 0; j < W; j++) scanf(" %c", &a[i][j]);
    for (i = 0; i < H; i++)
      for (j = 0; j < W; j++) {
        char p = a[i][j];
        int len = p == 'K' ? 1 : 12;
        if (p == 'R' || p == 'Q' || p == 'K') {
          go(i, j, 0, 1, len); go(i, j, 0, -1, len);
          go(i, j, 1, 0, len); go(i, j, -1, 0, len);
        }
        if (p == 'B' || p == 'Q' || p == 'K') {
          go(i, j, 1, 1, len); go(i, j, 1, -1, len);
          go(i, j, -1, 1, len); go(i, j, -1, -1, len);
        }
        if (p == 'N') {
          go(i, j, 1, 2, 1); go(i, j, 2, 1, 1);
          go(i, j, -1, 2, 1); go(i, j, -2, 1, 1);
          go(i, j, 1, -2, 1); go(i, j, 2, -1, 1);
          go(i, j, -1, -2, 1); go(i, j, -2, -1, 1);
        }
      }
    res = 0;
    for (i = 0; i < H; i++)
      for (j = 0; j < W; j++)
        if (a[i][j] != '.' && m[i][j] == 0) res++;
    printf("%d\n", res);
  }
  return 0;
}
