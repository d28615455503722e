#include <stdio.h>
#include <stdlib.h>

char b[15][15];
int h, w;

int sgn(int x) { return (x > 0) - (x < 0); }

int line(int r, int c, int y, int x) { return r == y || c == x; }

int diag(int r, int c, int y, int x) { return abs(r - y) == c - x; }

int clear(int r, int c, int y, int x)
{
    int dr = sgn(y - r), dc = sgn(x - c);
    for (r += dr, c += dc; r != y || c != x; r += dr, c += dc) {
        if (b[r][c] != '.')
            return 0;
    }
    return 1;
}

int attacks(int r, int c, int y, int x)
{
    switch (b[r][c]) {
    case 'R': return line(r, c, y, x) && clear(r, c, y, x);
    case 'B': return diag(r, c, y, x) && clear(r, c, y, x);
    case 'Q': return line(r, c, y, x) || diag(r, c, y, x) && clear(r, c, y, x);
    case 'N': return abs(r - y) * abs(c - x) == 2;
    case 'K': return abs(r - y) <= 1 && abs(c - x) <= 1;
    }
    return 0;
}

int safe(int y, int x)
{
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++)
            if ((r != y || c != x) && attacks(r, c, y, x))
                return 0;
    return 1;
}

int main(void)
{
    int t;
    scanf("%d", &t);
    while (t--) {
        int n = 0;
        scanf("%d %d", &h, &w);
        for (int i = 0; i < h; i++)
            scanf("%s", b[i]);
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++)
                if (b[i][j] != '.' && safe(i, j))
                    n++;
        printf("%d\n", n);
    }
    return 0;
}
