#include <stdio.h>

int main(void)
{
    int s, ans;
    char p;
    while (scanf("%d %c", &s, &p) == 2) {
        switch (p) {
        case 'K':
            ans = s == 1 ? 1 : 9;
            break;
        case 'N':
            ans = s <= 2 ? 1 : 2;
            break;
        case 'B':
            ans = s;
            break;
        default:
            ans = s;
        }
        printf("%d\n", ans);
    }
    return 0;
}
