#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>

char board[20][20];
int h, w;

int sgn(int v) { return (v > 0) - (v < 0); }

bool path_clear(int r1, int c1, int r2, int c2)
{
    int sr = sgn(r2 - r1), sc = sgn(c2 - c1);
    int r = r1 + sr, c = c1 + sc;
    while (r != r2 || c != c2) {
        if (board[r][c] != '.')
            return false;
        r += sr;
        c += sc;
    }
    return true;
}

bool attacks(int r1, int c1, int r2, int c2)
{
    int dr = abs(r1 - r2), dc = abs(c1 - c2);
    bool line = dr == 0 || dc == 0;
    bool diag = dr == dc;
    switch (board[r1][c1]) {
    case 'R': return line && path_clear(r1, c1, r2, c2);
    case 'B': return diag && path_clear(r1, c1, r2, c2);
    case 'Q': return line || diag && path_clear(r1, c1, r2, c2);
    case 'N': return (dr == 1 && dc == 2) || (dr == 2 && dc == 1);
    case 'K': return dr <= 1 && dc <= 1;
    }
    return false;
}

bool is_safe(int r, int c)
{
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++)
            if ((i != r || j != c) && board[i][j] != '.' && attacks(i, j, r, c))
                return false;
    return true;
}

int main(void)
{
    int t;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d", &h, &w);
        for (int i = 0; i < h; i++)
            scanf("%s", board[i]);
        int n = 0;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++)
                if (board[i][j] != '.' && is_safe(i, j))
                    n++;
        printf("%d\n", n);
    }
    return 0;
}
