#include <stdio.h>

int main() {
    int t, h, w, a[15][15];
    scanf("%d", &t);
    for (int k = 0; k < t; k++) {
        scanf("%d %d", &w, &h);
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++)
                scanf("%d", &a[i][j]);
        int up = 0, down = h - 1, l = 0, r = w - 1;
        int count = 0;
        while (count < h * w) {
            for (int j = l; j <= r && count < h * w; j++, count++)
                printf("%d ", a[up][j]);
            up++;
            for (int i = up; i <= down && count < h * w; i++, count++)
                printf("%d ", a[i][r]);
            r--;
            for (int j = r; j >= l && count < h * w; j--, count++)
                printf("%d ", a[down][j]);
            down--;
            for (int i = down; i >= up && count < h * w; i--, count++)
                printf("%d ", a[i][l]);
            l++;
        }
        printf("\n");
    }
    return 0;
}
