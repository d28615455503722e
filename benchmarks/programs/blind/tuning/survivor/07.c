#include <stdio.h>

char g[60][61];
int n;

char look(int y, int x)
{
    if (y < 0 || y >= n || x < 0 || x >= n)
        return '?';
    return g[y][x];
}

int main(void)
{
    char tribe;
    while (scanf("%d", &n) == 1 && n != -1) {
        for (int y = 0; y < n; y++)
            scanf("%s", g[y]);
        scanf("%c", &tribe);

        int answer = 0;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++) {
                if (g[y][x] != '*')
                    continue;
                for (int p = -y; p < n - y; p++)
                    for (int q = -x; q < n - x; q++)
                        if (look(y + p, x + q) == tribe && look(y + q, x - p) == tribe
                            && look(y + p + q, x + q - p) == tribe)
                            answer = p * p + q * q;
            }
        printf("%d\n", answer);
    }
    return 0;
}
