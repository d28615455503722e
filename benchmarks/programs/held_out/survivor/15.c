#include <stdio.h>

int main() {
    int n, i, j, a, b, k;
    char m[61][62], t;
    scanf("%d", &n);
    while (n != -1) {
        for (i = 0; i < n; i++) scanf("%s", m[i]);
        scanf(" %c", &t);
        int max = 0;
        for (a = 1; a < n; a++) for (b = 0; a + b < n; b++)
            for (i = 0; i + a + b < n; i++) for (j = 0; j + a + b < n; j++) {
                char c[4] = {m[i][j + b], m[i + b][j + a + b], m[i + a + b][j + a], m[i + a][j]};
                int own = 0, stars = 0;
                for (k = 0; k < 4; k++) {
                    if (c[k] == t) own++;
                    if (c[k] == '*') stars++;
                }
                if (own == 3 && (stars == 1 || c[3] != t) && a * a + b * b > max) max = a * a + b * b;
            }
        printf("%d\n", max);
        scanf("%d", &n);
    }
    return 0;
}
