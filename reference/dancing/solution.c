// Find the least number of teams for each dance floor.

#include <stdio.h>

int fewest_teams(int size, char piece) {
    if (piece == 'K') {
        // The four dancers of a 2 x 2 block all differ, and that block can tile the floor.
        return size == 1 ? 1 : 4;
    }
    if (piece == 'N') {
        // A knight needs a 3 x 3 floor to move, and always lands on the other colour.
        return size <= 2 ? 1 : 2;
    }
    // A whole row (rook) or long diagonal (bishop) must differ. That many teams are enough.
    return size;
}

int main(void) {
    int size;
    char piece;
    while (scanf("%d %c", &size, &piece) == 2) {
        printf("%d\n", fewest_teams(size, piece));
    }
    return 0;
}
