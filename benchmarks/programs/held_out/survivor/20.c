#include <stdio.h>

int n;
char g[64][64];

char get(int r, int c)
{
    if (r < 0 || c < 0 || r >= n || c >= n)
        return '#';
    return g[r][c];
}

int main(void)
{
    char t[4];
    if (scanf("%d", &n) == 1 && n != -1) {
        int best = 0;
        for (int i = 0; i < n; i++)
            scanf("%s", g[i]);
        scanf("%s", t);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (g[r][c] != t[0])
                    continue;
                for (int y = 0; y < n; y++)
                    for (int x = 0; x < n; x++) {
                        int a = y - r, b = x - c;
                        if (g[y][x] != t[0])
                            continue;
                        if (get(r + b, c - a) == t[0] && get(y + b, x - a) == '*' && a * a + b * b > best)
                            best = a * a + b * b;
                    }
            }
        printf("%d\n", best);
    }
    return 0;
}
