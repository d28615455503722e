#include <stdio.h>
#include <stdlib.h>

char b[12][12];
int q[12];
int n, found;

void go(int r)
{
    int c, i;
    if (r == n) {
        for (i = 0; i < n; i++)
            printf("%d ", q[i] + 1);
        printf("\n");
        found = 1;
        return;
    }
    for (c = 0; c < n; c++) {
        int ok = 1;
        if (b[r][c] == '#')
            ok = 0;
        for (i = 0; i < r; i++)
            if (q[i] == c || abs(q[i] - c) == r - i)
                ok = 0;
        if (ok) {
            q[r] = c;
            go(r + 1);
        }
    }
}

int main()
{
    int t, i;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (i = 0; i < n; i++)
            scanf("%s", b[i]);
        found = 0;
        go(0);
        if (!found)
            printf("impossible\n");
    }
    return 0;
}
