#include <stdio.h>

char b[13][14];
int h, w;
int dr[4] = {0, 1, 1, 1};
int dc[4] = {1, 0, 1, -1};

int run(int r, int c, int d)
{
    char who = b[r][c];
    int n = 0;
    while (r < h && c >= 0 && c < w && b[r][c] == who) {
        n++;
        r += dr[d];
        c += dc[d];
    }
    return n;
}

int main()
{
    int t, i, j, d;
    int xwin = 0, owin = 0;
    scanf("%d", &t);
    while (t > 0) {
        scanf("%d %d", &h, &w);
        for (i = 0; i < h; i++)
            scanf("%s", b[i]);
        for (i = 0; i < h; i++)
            for (j = 0; j < w; j++)
                for (d = 0; d < 4; d++)
                    if (run(i, j, d) >= 4) {
                        if (b[i][j] == 'X') xwin = 1;
                        if (b[i][j] == 'O') owin = 1;
                    }
        if (xwin && owin) printf("both\n");
        else if (xwin) printf("X\n");
        else if (owin) printf("O\n");
        else printf("nobody\n");
        t--;
    }
    return 0;
}
