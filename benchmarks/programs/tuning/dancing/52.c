#include <stdio.h>
#include <string.h>

int solve(int n, char *piece) {
    if (n == 1) return 1;
    if (strcmp(piece, "K") == 0) return 4;
    if (strcmp(piece, "N") != 0) return n;
    if (n == 2) return 1;
    return 2;
}

int main() {
    int n = 1;
    char piece[8] = "R";
    while (!feof(stdin)) {
        scanf("%d %7s", &n, piece);
        printf("%d\n", solve(n, piece));
    }
    return 0;
}
