#include <stdio.h>

int main() {
    int s;
    char p;
    while (scanf("%d %c", &s, &p) == 2) {
        int teams = 0;
        switch (p) {
        case 'K':
            if (s > 1)
                teams = 4;
            else
                teams = 1;
        case 'N':
            if (s > 2)
                teams = 2;
            else
                teams = 1;
            break;
        case 'B':
        case 'R':
            teams = s;
            break;
        }
        printf("%d\n", teams);
    }
    return 0;
}
