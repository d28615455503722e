#include <stdio.h>
#include <stdlib.h>

int n, q[10], taken[10];
char b[10][11];

int try_row(int r)
{
    int c, k;
    if (r == n)
        return 1;
    for (c = 0; c < n; c++) {
        if (b[r][c] == '#' || taken[c])
            continue;
        for (k = 0; k < r; k++)
            if (abs(q[k] - c) == r - k)
                break;
        if (k < r)
            continue;
        q[r] = c;
        taken[c] = 1;
        if (try_row(r + 1))
            return 1;
        taken[c] = 0;
    }
    return 0;
}

int main()
{
    int t, i;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (i = 0; i < n; i++)
            scanf("%s", b[i]);
        if (try_row(0)) {
            for (i = 0; i < n; i++)
                printf("%d%c", q[i] + 1, i == n - 1 ? '\n' : ' ');
        } else {
            printf("impossible\n");
        }
    }
    return 0;
}
