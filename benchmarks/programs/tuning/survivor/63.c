#include <stdio.h>

int main() {
    int n, x, y, a, b, k, best;
    char map[61][62], tribe[4];
    for (;;) {
        if (scanf("%d", &n) != 1 || n < 0) break;
        for (y = 0; y < n; y++) scanf("%s", map[y]);
        scanf("%s", tribe);
        best = 0;
        for (a = 1; a < n; a++)
        for (b = 0; a + b < n; b++) {
            if (b != 0 && b != a) continue;
            for (y = 0; y + a + b < n; y++)
            for (x = b; x + a < n; x++) {
                int ys[4] = {y, y + b, y + a + b, y + a};
                int xs[4] = {x, x + a, x + a - b, x - b};
                int ours = 0, stars = 0;
                for (k = 0; k < 4; k++) {
                    if (map[ys[k]][xs[k]] == tribe[0]) ours++;
                    if (map[ys[k]][xs[k]] == '*') stars++;
                }
                if (ours >= 3 && ours + stars == 4 && a * a + b * b > best) best = a * a + b * b;
            }
        }
        printf("%d\n", best);
    }
    return 0;
}
