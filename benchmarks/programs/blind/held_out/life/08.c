#include <stdio.h>

int cell[22][22];

int main() {
    int t, h, w;
    char ch;
    scanf("%d", &t);
    for (int g = 0; g < t; g++) {
        scanf("%d %d", &h, &w);
        for (int i = 1; i <= h; i++) {
            for (int j = 1; j <= w; j++) {
                scanf(" %c", &ch);
                cell[i][j] = (ch == '#');
            }
        }
        for (int i = 1; i <= h; i++) {
            for (int j = 1; j <= w; j++) {
                int sum = cell[i-1][j-1] + cell[i-1][j] + cell[i-1][j+1]
                        + cell[i][j-1] + cell[i][j+1]
                        + cell[i+1][j-1] + cell[i+1][j] + cell[i+1][j+1];
                if (cell[i][j] == 1 && (sum == 2 || sum == 3))
                    printf("#");
                else if (cell[i][j] == 0 && sum == 3)
                    printf("#");
                else
                    printf(".");
            }
            printf("\n");
        }
    }
    return 0;
}
