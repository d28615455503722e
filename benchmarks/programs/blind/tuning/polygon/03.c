#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int t, n, x[50], y[50];
    scanf("%d", &t);
    while (t-- > 0) {
        scanf("%d", &n);
        for (int i = 0; i < n; i++)
            scanf("%d %d", &x[i], &y[i]);

        int sum = 0;
        double length = 0;
        for (int i = 0; i < n; i++) {
            int j = (i + 1) % n;
            sum += x[i] * y[j] - x[j] * y[i];
            length += sqrt(pow(x[j] - x[i], 2) + pow(y[j] - y[i], 2));
        }
        double area = abs(sum) / 2;
        printf("%.6f %.6f\n", area, length);
    }
    return 0;
}
