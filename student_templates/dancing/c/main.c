// Find the least number of teams for each dance floor.
// A line such as (void)size; only stops a warning that a parameter is unused. Delete it when
// you use that parameter.

#include <stdio.h>

int fewest_teams(int size, char piece) {
    // TODO: return the least number of teams for this size and piece (K, N, B or R).
    (void)size;
    (void)piece;
    return 0;
}

int main(void) {
    int size;
    char piece;
    while (scanf("%d %c", &size, &piece) == 2) {
        printf("%d\n", fewest_teams(size, piece));
    }
    return 0;
}
