#include <stdio.h>

int main()
{
    int m[15][15];
    int t, rows, cols;
    scanf("%d", &t);
    for (int g = 0; g < t; g++) {
        scanf("%d %d", &rows, &cols);
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < cols; j++)
                scanf("%d", &m[i][j]);

        int i = 0, j = -1, dir = 1;
        while (rows > 0 && cols > 0) {
            for (int k = 0; k < cols; k++) {
                j += dir;
                printf("%d ", m[i][j]);
            }
            rows--;
            for (int k = 0; k < rows; k++) {
                i += dir;
                printf("%d ", m[i][j]);
            }
            cols--;
            dir = -dir;
        }
    }
    return 0;
}
