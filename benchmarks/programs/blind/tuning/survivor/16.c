#include <stdio.h>

char map[64][64];
int n;

int has(int y, int x, char what)
{
    return y >= 0 && x >= 0 && y < n && x < n && map[y][x] == what;
}

int main(void)
{
    int best = 0;
    char t;
    while (scanf("%d", &n) == 1 && n != -1) {
        for (int i = 0; i < n; i++)
            scanf("%s", map[i]);
        scanf(" %c", &t);
        for (int p = 0; p < n * n; p++) {
            int y1 = p / n, x1 = p % n;
            if (map[y1][x1] != '*')
                continue;
            for (int q = 0; q < n * n; q++) {
                int y2 = q / n, x2 = q % n;
                int dy = y2 - y1, dx = x2 - x1;
                if (map[y2][x2] == t && has(y1 - dx, x1 + dy, t) && has(y2 - dx, x2 + dy, t))
                    if (dx * dx + dy * dy > best)
                        best = dx * dx + dy * dy;
            }
        }
        printf("%d\n", best);
    }
    return 0;
}
