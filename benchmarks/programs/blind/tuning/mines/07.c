#include <stdio.h>

#define MAX 20

char field[MAX + 1][MAX];

void solve(int h, int w)
{
    for (int i = 0; i < h; i++) {
        for (int j = 0; j < w; j++) {
            if (field[i][j] == '*')
                continue;
            int n = 0;
            for (int k = 0; k < 9; k++) {
                int y = i + k / 3 - 1;
                int x = j + k % 3 - 1;
                if (y >= 0 && x >= 0 && y < h && x < w && field[y][x] == '*')
                    n++;
            }
            field[i][j] = '0' + n;
        }
    }
}

int main(void)
{
    int t, h, w;
    scanf("%d", &t);
    for (; t > 0; t--) {
        scanf("%d %d", &h, &w);
        for (int i = 0; i < h; i++)
            scanf("%s", field[i]);
        solve(h, w);
        for (int i = 0; i < h; i++)
            printf("%s\n", field[i]);
    }
    return 0;
}
