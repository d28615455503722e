#include <stdio.h>
#include <stdlib.h>

int main() {
    int t, h, w, i, j, a, b, y, x, q;
    scanf("%d", &t);
    for (q = 0; q < t; q++) {
        char s[13][14];
        char hit[13][14] = {{0}};
        int left = 0;
        scanf("%d%d", &h, &w);
        for (i = 0; i < h; i++)
            for (j = 0; j < w; j++)
                scanf(" %c", &s[i][j]);
        for (i = 0; i < h; i++)
            for (j = 0; j < w; j++)
                for (a = -2; a <= 2; a++)
                    for (b = -2; b <= 2; b++) {
                        char p = s[i][j];
                        int near = abs(a) < 2 && abs(b) < 2 && (a || b);
                        int range = 0;
                        if (p == 'N' && a * a + b * b == 5) range = 1;
                        if (p == 'K' && abs(a) + abs(b) == 1) range = 1;
                        if (p == 'Q' && near) range = 12;
                        if (p == 'R' && near && a * b == 0) range = 12;
                        if (p == 'B' && near && a * b != 0) range = 12;
                        y = i + a;
                        x = j + b;
                        while (range-- > 0 && y >= 0 && x >= 0 && y < h && x < w) {
                            if (s[y][x] != '.') {
                                hit[y][x] = 1;
                                break;
                            }
                            y += a;
                            x += b;
                        }
                    }
        for (i = 0; i < h; i++)
            for (j = 0; j < w; j++)
                if (s[i][j] != '.' && !hit[i][j]) left++;
        printf("%d\n", left);
    }
    return 0;
}
