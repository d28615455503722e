#include <stdio.h>

char g[64][64];
int px[3600], py[3600];

int main(void)
{
    int n;
    char tribe;
    while (scanf("%d", &n) == 1 && n != -1) {
        int m = 0, best = 0;
        for (int i = 0; i < n; i++)
            scanf("%s", g[i]);
        scanf("%c", &tribe);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (g[i][j] == tribe) {
                    px[m] = i;
                    py[m] = j;
                    m++;
                }
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < m; j++) {
                int dx = px[j] - px[i], dy = py[j] - py[i];
                int x3 = px[j] - dy, y3 = py[j] + dx;
                int x4 = px[i] - dy, y4 = py[i] + dx;
                if (x3 < 0 || y3 < 0 || x3 >= n || y3 >= n) continue;
                if (x4 < 0 || y4 < 0 || x4 >= n || y4 >= n) continue;
                if (g[x3][y3] == tribe && g[x4][y4] == '*' && dx * dx + dy * dy > best)
                    best = dx * dx + dy * dy;
            }
        }
        printf("%d\n", best);
    }
    return 0;
}
