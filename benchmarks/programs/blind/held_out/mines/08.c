#include <stdio.h>

char map[25][25];

int main(void)
{
    int t, h, w, i, j;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d", &h, &w);
        for (i = 1; i <= h; i++)
            for (j = 1; j <= w; j++)
                scanf(" %c", &map[i][j]);

        for (i = 1; i <= h; i++) {
            for (j = 1; j <= w; j++) {
                if (map[i][j] == '*') {
                    printf("*");
                } else {
                    int c = 0, a, b;
                    for (a = -1; a <= 1; a++)
                        for (b = -1; b <= 1; b++)
                            if (map[i + a][j + b] == '*')
                                c++;
                    printf("%d", c);
                }
            }
            printf("\n");
        }
    }
    return 0;
}
