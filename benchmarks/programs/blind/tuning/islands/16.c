#include <stdio.h>

char g[52][52];
int h, w;

int flood(int y, int x)
{
    int n = 1;
    g[y][x] = 'o';
    if (y > 0 && g[y - 1][x] == '#') n += flood(y - 1, x);
    if (x > 0 && g[y][x - 1] == '#') n += flood(y, x - 1);
    if (y + 1 < h && g[y + 1][x] == '#') n += flood(y + 1, x);
    if (x + 1 < w && g[y][x + 1] == '#') n += flood(y, x + 1);
    return n;
}

int main(void)
{
    int t, y, x, n, count, max = 0;
    scanf("%d", &t);
    for (; t > 0; t--) {
        scanf("%d %d", &h, &w);
        for (y = 0; y < h; y++)
            scanf("%s", g[y]);
        count = 0;
        for (y = 0; y < h; y++)
            for (x = 0; x < w; x++)
                if (g[y][x] == '#') {
                    n = flood(y, x);
                    count++;
                    if (n > max)
                        max = n;
                }
        printf("%d %d\n", count, max);
    }
    return 0;
}
