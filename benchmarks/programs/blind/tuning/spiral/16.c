#include <stdio.h>

int main()
{
    int a[15][15];
    int t, h, w, i, j;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d", &w, &h);
        for (i = 0; i < h; i++)
            for (j = 0; j < w; j++)
                scanf("%d", &a[i][j]);
        int x = -1, y = 0, sign = 1;
        int across = w, down = h - 1;
        while (across > 0) {
            for (i = 0; i < across; i++) {
                x += sign;
                printf("%d ", a[y][x]);
            }
            if (down == 0)
                break;
            for (i = 0; i < down; i++) {
                y += sign;
                printf("%d ", a[y][x]);
            }
            across--;
            down--;
            sign = -sign;
        }
    }
    return 0;
}
