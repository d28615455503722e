#include <stdio.h>
#include <math.h>

int x[60], y[60];

int main(void)
{
    int t, n, i;
    scanf("%d", &t);
    while (t > 0) {
        double s = 0, p = 0;
        scanf("%d", &n);
        for (i = 0; i < n; i++)
            scanf("%d %d", &x[i], &y[i]);
        for (i = 0; i < n; i++) {
            int dx = x[i + 1] - x[i];
            int dy = y[i + 1] - y[i];
            p = p + sqrt(dx * dx + dy * dy);
            s = s + x[i] * y[i + 1] - x[i + 1] * y[i];
        }
        printf("%.6f %.6f\n", fabs(s) / 2, p);
        t--;
    }
    return 0;
}
