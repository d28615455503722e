#include <stdio.h>

int main(void)
{
    int s;
    char p;
    while (scanf("%d %c", &s, &p) == 2) {
        int r = 0;
        switch (p) {
        case 'K':
            r = s > 1 ? 4 : 1;
            break;
        case 'R':
            r = s;
            break;
        case 'N':
            r = 2;
            break;
        case 'B':
            r = s > 1 ? 2 : 1;
            break;
        }
        printf("%d\n", r);
    }
    return 0;
}
