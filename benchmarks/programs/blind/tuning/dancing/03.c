#include <stdio.h>

int main(void)
{
    int size;
    char piece;

    while (scanf("%d%c", &size, &piece) == 2) {
        int teams = size;
        if (piece == 'K' && size > 1)
            teams = 4;
        if (piece == 'N')
            teams = size > 2 ? 2 : 1;
        printf("%d\n", teams);
    }
    return 0;
}
