#include <stdio.h>

char g[64][64];
int n;

char at(int r, int c)
{
    if (r < 0 || c < 0 || r >= n || c >= n)
        return 0;
    return g[r][c];
}

int main(void)
{
    char t;
    while (scanf("%d", &n) == 1 && n != -1) {
        int best = 0;
        for (int i = 0; i < n; i++)
            scanf("%s", g[i]);
        scanf(" %c", &t);
        for (int p = 0; p < n * n; p++) {
            int r1 = p / n, c1 = p % n;
            if (g[r1][c1] != t)
                continue;
            for (int r2 = 0; r2 < n; r2++)
                for (int c2 = 0; c2 < n; c2++) {
                    int dr = r2 - r1, dc = c2 - c1;
                    int area = dr * dr + dc * dc;
                    if (area <= best || g[r2][c2] != t)
                        continue;
                    char u = at(r1 + dc, c1 - dr), v = at(r2 + dc, c2 - dr);
                    if (dr >= 0) {
                        if (u == t && v == '*')
                            best = area;
                    } else if (u == t && v != 0 && v != t) {
                        best = area;
                    }
                }
        }
        printf("%d\n", best);
    }
    return 0;
}
