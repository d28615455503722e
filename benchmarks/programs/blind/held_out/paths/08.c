#include <stdio.h>

char g[20][20];
long long tab[20][20];

int main() {
    int t;
    scanf("%d", &t);
    for (int k = 0; k < t; k++) {
        int h, w;
        scanf("%d %d", &h, &w);
        for (int i = 0; i < h; i++) {
            scanf("%s", g[i]);
        }
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                if (g[i][j] == '.') {
                    long long up = 0, left = 0;
                    if (i > 0) up = tab[i - 1][j];
                    if (j > 0) left = tab[i][j - 1];
                    if (i == 0 && j == 0) tab[i][j] = 1;
                    else tab[i][j] = up + left;
                }
            }
        }
        printf("%d\n", tab[h - 1][w - 1] * tab[h - 1][w - 1]);
    }
    return 0;
}
