// Find the largest square that one more student can complete.
// A line such as (void)grid; only stops a warning that a parameter is unused. Delete it when
// you use that parameter.

#include <stdbool.h>
#include <stdio.h>

#define MAX_SIZE 60

typedef struct {
    int size;
    char cells[MAX_SIZE][MAX_SIZE];
} Grid;

int largest_area(const Grid *grid, char tribe) {
    // TODO: return the area of the largest square that the tribe (k or d) can complete.
    (void)grid;
    (void)tribe;
    return 0;
}

// Gives false when there are no more grids.
bool read_grid(Grid *grid) {
    if (scanf("%d", &grid->size) != 1 || grid->size == -1) {
        return false;
    }
    for (int row = 0; row < grid->size; row++) {
        for (int column = 0; column < grid->size; column++) {
            // The space before %c skips line breaks.
            if (scanf(" %c", &grid->cells[row][column]) != 1) {
                return false;
            }
        }
    }
    return true;
}

int main(void) {
    Grid grid;
    char tribe;
    while (read_grid(&grid) && scanf(" %c", &tribe) == 1) {
        printf("%d\n", largest_area(&grid, tribe));
    }
    return 0;
}
