#include <math.h>
#include <stdio.h>

struct point { double x, y; };
struct point p[60];

int main(void)
{
    int t, n;
    scanf("%d", &t);
    while (t--) {
        double s = 0, len = 0;
        scanf("%d", &n);
        for (int i = 0; i < n; i++)
            scanf("%lf %lf", &p[i].x, &p[i].y);
        for (int i = 0; i < n; i++) {
            struct point a = p[i];
            struct point b = p[i + 1 % n];
            s += a.x * b.y - b.x * a.y;
            len += sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
        }
        printf("%.6f %.6f\n", fabs(s) / 2, len);
    }
    return 0;
}
