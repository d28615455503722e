#include <stdio.h>

int main(void) {
    int s;
    char p;
    if (scanf("%d %c", &s, &p) == 2) {
        int r = 0;
        switch (p) {
        case 'K': r = s < 2 ? 1 : 4; break;
        case 'N': r = s < 3 ? 1 : 2; break;
        case 'B': r = s; break;
        case 'R': r = s; break;
        }
        printf("%d\n", r);
    }
    return 0;
}
