#include <stdio.h>

int cell[22][22];

int main()
{
    int t, h, w, x, y;
    char ch;

    scanf("%d", &t);
    while (t--) {
        scanf("%d%d", &h, &w);
        for (y = 1; y <= h; y++) {
            for (x = 1; x <= w; x++) {
                scanf(" %c", &ch);
                cell[y][x] = (ch == '#');
            }
        }
        for (y = 1; y <= h; y++) {
            for (x = 1; x <= w; x++) {
                int sum = cell[y-1][x-1] + cell[y-1][x] + cell[y-1][x+1]
                        + cell[y][x-1] + cell[y][x+1]
                        + cell[y+1][x-1] + cell[y+1][x] + cell[y+1][x+1];
                if (sum == 3 || (sum == 2 && cell[y][x]))
                    putchar('#');
                else
                    putchar('.');
            }
            putchar('\n');
        }
    }
    return 0;
}
