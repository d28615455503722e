#include <stdio.h>

char b[15][15];
int danger[15][15];
int h, w;

void shoot(int r, int c, int dr, int dc, int far)
{
    while (far > 0) {
        r += dr;
        c += dc;
        if (r < 0 || c < 0 || r >= h || c >= w)
            return;
        danger[r][c] = 1;
        if (b[r][c] != '.')
            return;
        far--;
    }
}

int main(void)
{
    int t, i, j, x, y;
    scanf("%d", &t);
    while (t--) {
        int safe = 0;
        scanf("%d %d", &h, &w);
        for (i = 0; i < h; i++)
            scanf("%s", b[i]);
        for (i = 0; i < h; i++)
            for (j = 0; j < w; j++)
                for (x = -2; x <= 2; x++)
                    for (y = -2; y <= 2; y++) {
                        int d = x * x + y * y;
                        char p = b[i][j];
                        if (d == 1 && (p == 'R' || p == 'Q')) shoot(i, j, x, y, 12);
                        if (d == 2 && (p == 'B' || p == 'Q')) shoot(i, j, x, y, 12);
                        if ((d == 1 || d == 2) && p == 'K') shoot(i, j, x, y, 1);
                        if (d == 5 && p == 'N') shoot(i, j, x, y, 1);
                    }
        for (i = 0; i < h; i++)
            for (j = 0; j < w; j++)
                if (b[i][j] != '.' && !danger[i][j])
                    safe++;
        printf("%d\n", safe);
    }
    return 0;
}
