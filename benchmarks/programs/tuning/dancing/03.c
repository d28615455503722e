#include <stdio.h>

int main(void)
{
    int s, ans;
    char p;
    while (scanf("%d %c", &s, &p) == 2) {
        ans = 0;
        switch (p) {
        case 'K':
            ans = s >= 1 ? 4 : 1;
            break;
        case 'N':
            ans = s > 2 ? 2 : 1;
            break;
        case 'B':
            ans = s;
            break;
        case 'R':
            ans = s;
            break;
        }
        printf("%d\n", ans);
    }
    return 0;
}
