#include <stdio.h>
#include <stdlib.h>

char g[15][15];
int h, w;

int sgn(int v) { return v > 0 ? 1 : v < 0 ? -1 : 0; }

int clear(int a, int b, int c, int d) {
    int u = sgn(c - a), v = sgn(d - b);
    for (a += u, b += v; a != c || b != d; a += u, b += v) {
        if (g[a][b] != '.') return 0;
        else return 1;
    }
    return 1;
}

int attacks(int a, int b, int c, int d) {
    int y = abs(a - c), x = abs(b - d);
    int straight = x == 0 || y == 0, diagonal = x == y;
    switch (g[a][b]) {
    case 'R': return straight && clear(a, b, c, d);
    case 'B': return diagonal && clear(a, b, c, d);
    case 'Q': return straight || diagonal && clear(a, b, c, d);
    case 'N': return x * y == 2;
    case 'K': return x <= 1 && y <= 1;
    }
    return 0;
}

int main(void) {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n = 0;
        scanf("%d %d", &h, &w);
        for (int i = 0; i < h; i++) scanf("%s", g[i]);
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) {
                int ok = g[i][j] != '.';
                for (int k = 0; k < h; k++)
                    for (int l = 0; l < w; l++)
                        if ((k != i || l != j) && g[k][l] != '.' && attacks(k, l, i, j)) ok = 0;
                n += ok;
            }
        printf("%d\n", n);
    }
    return 0;
}
