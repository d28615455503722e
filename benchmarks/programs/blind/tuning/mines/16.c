#include <stdio.h>

#define MAX 25

int main() {
    int t = 0, h = 0, w = 0;
    char f[MAX][MAX];
    scanf("%d", &t);
    for (int n = 0; n < t; n++) {
        scanf("%d %d", &h, &w);
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                scanf("%c", &f[i][j]);
            }
        }
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                int count = 0;
                for (int y = i - 1; y < i + 2; y++)
                    for (int x = j - 1; x < j + 2; x++)
                        if (y >= 0 && x >= 0 && y < h && x < w && f[y][x] == '*')
                            count++;
                if (f[i][j] == '*') printf("*");
                else printf("%d", count);
            }
            printf("\n");
        }
    }
    return 0;
}
