// Find the largest square that one more student can complete.

#include <stdbool.h>
#include <stdio.h>

#define MAX_SIZE 60

typedef struct {
    int size;
    char cells[MAX_SIZE][MAX_SIZE];
} Grid;

bool one_corner_to_fill(char tribe, char a, char b, char c, char d) {
    return (a == '*' && b == tribe && c == tribe && d == tribe) ||
           (a == tribe && b == '*' && c == tribe && d == tribe) ||
           (a == tribe && b == tribe && c == '*' && d == tribe) ||
           (a == tribe && b == tribe && c == tribe && d == '*');
}

// A square whose side goes `down` rows and `across` columns fits in an upright box, with one
// corner on each edge of the box. Try that box in every place on the grid.
bool can_complete(const Grid *grid, char tribe, int down, int across) {
    int span = down + across;
    for (int top = 0; top + span < grid->size; top++) {
        for (int left = 0; left + span < grid->size; left++) {
            char a = grid->cells[top][left + down];
            char b = grid->cells[top + down][left + span];
            char c = grid->cells[top + span][left + across];
            char d = grid->cells[top + across][left];
            if (one_corner_to_fill(tribe, a, b, c, d)) {
                return true;
            }
        }
    }
    return false;
}

int largest_area(const Grid *grid, char tribe) {
    int best = 0;
    for (int down = 0; down < grid->size; down++) {
        for (int across = 1; down + across < grid->size; across++) {
            int area = down * down + across * across;
            if (area > best && can_complete(grid, tribe, down, across)) {
                best = area;
            }
        }
    }
    return best;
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
