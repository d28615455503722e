#include <stdio.h>

char g[64][64];
int n;

char at(int r, int c)
{
    if (r < 0 || r >= n || c < 0 || c >= n)
        return '#';
    return g[r][c];
}

int main(void)
{
    char t;
    int best = 0;
    while (scanf("%d", &n) == 1 && n != -1) {
        for (int i = 0; i < n; i++)
            scanf("%s", g[i]);
        scanf(" %c", &t);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (g[r][c] != '*')
                    continue;
                for (int a = -n; a <= n; a++)
                    for (int b = -n; b <= n; b++) {
                        if (at(r + a, c + b) != t) continue;
                        if (at(r + b, c - a) != t) continue;
                        if (at(r + a + b, c + b - a) != t) continue;
                        if (a * a + b * b > best)
                            best = a * a + b * b;
                    }
            }
        printf("%d\n", best);
    }
    return 0;
}
