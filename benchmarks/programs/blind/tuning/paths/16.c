#include <stdio.h>

long long n[16][16];

int main(void) {
    int t, h, w, i, j;
    char row[20];
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d", &h, &w);
        for (i = 0; i < h; i++) {
            scanf("%s", row);
            for (j = 0; j < w; j++) {
                if (row[j] == '#') continue;
                n[i][j] = (i == 0 && j == 0);
                if (i > 0) n[i][j] += n[i - 1][j];
                if (j > 0) n[i][j] += n[i][j - 1];
            }
        }
        printf("%d\n", n[h - 1][w - 1] * n[h - 1][w - 1]);
    }
    return 0;
}
