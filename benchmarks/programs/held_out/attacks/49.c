#include <stdio.h>
#include <stdlib.h>

char g[16][16];
int h, w;

int sgn(int v) { return v > 0 ? 1 : v < 0 ? -1 : 0; }

int clear(int r, int c, int r2, int c2)
{
    int a = sgn(r2 - r), b = sgn(c2 - c);
    r += a;
    c += b;
    while (r != r2 || c != c2) {
        if (g[r][c] != '.')
            return 0;
        r += a;
        c += b;
    }
    return 1;
}

int attacks(int r, int c, int r2, int c2)
{
    int y = abs(r - r2), x = abs(c - c2);
    switch (g[r][c]) {
    case 'R': return (x == 0 || y == 0) && clear(r, c, r2, c2);
    case 'B': return x == y && clear(r, c, r2, c2);
    case 'Q': return (x == 0 || y == 0 || x == y) && clear(r, c, r2, c2);
    case 'N': return x * y == 2;
    case 'K': return x <= 1 && y <= 1;
    }
    return 0;
}

int main(void)
{
    int t;
    scanf("%d", &t);
    while (t--) {
        int n = 0;
        scanf("%d %d", &h, &w);
        for (int i = 0; i < h; i++)
            scanf("%s", g[i]);
        for (int p = 0; p < h * w; p++) {
            if (g[p / w][p % w] == '.')
                continue;
            int safe = 1;
            for (int q = 0; q < h * w; q++)
                if (q != p && g[q / w][q % w] != '.' && attacks(p / w, p % w, q / w, q % w))
                    safe = 0;
            n += safe;
        }
        printf("%d\n", n);
    }
    return 0;
}
