#include <math.h>
#include <stdio.h>

int main(void) {
    int t, n, x[51], y[51];
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d %d", &x[i], &y[i]);
        x[n] = x[0];
        y[n] = y[0];
        int s = 0, p = 0;
        for (int i = 0; i < n; i++) {
            s += x[i] * y[i + 1] - x[i + 1] * y[i];
            p += sqrt(pow(x[i + 1] - x[i], 2) + pow(y[i + 1] - y[i], 2));
        }
        printf("%f %d\n", fabs(s / 2.0), p);
    }
    return 0;
}
