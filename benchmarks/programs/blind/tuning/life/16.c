#include <stdio.h>

int cell[22][22];

int main(void)
{
    int t, h, w;
    char ch;
    scanf("%d", &t);
    while (t-- > 0)
    {
        scanf("%d %d", &h, &w);
        for (int r = 1; r <= h; r++)
            for (int c = 1; c <= w; c++)
            {
                scanf(" %c", &ch);
                cell[r][c] = (ch == '#');
            }
        for (int r = 1; r <= h; r++)
        {
            for (int c = 1; c <= w; c++)
            {
                int n = -cell[r][c];
                for (int a = r - 1; a <= r + 1; a++)
                    for (int b = c - 1; b <= c + 1; b++)
                        n += cell[a][b];
                if (n == 3 || (cell[r][c] && n == 2))
                    putchar('#');
                else
                    putchar('.');
            }
            putchar('\n');
        }
    }
    return 0;
}
