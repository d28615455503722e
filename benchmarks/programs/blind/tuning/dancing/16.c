#include <stdio.h>

int main()
{
    int s;
    char p;

    while (!feof(stdin)) {
        scanf("%d %c", &s, &p);
        switch (p) {
        case 'K':
            printf("%d\n", s > 1 ? 4 : 1);
            break;
        case 'N':
            printf("%d\n", s > 2 ? 2 : 1);
            break;
        default:
            printf("%d\n", s);
        }
    }
    return 0;
}
