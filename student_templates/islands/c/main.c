// Count the islands on each map, and find the size of the largest.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_SIDE 50

typedef struct {
    int height;
    int width;
    char cells[MAX_SIDE][MAX_SIDE];
} Grid;

typedef struct {
    int count;
    int largest;
} Islands;

Islands survey(Grid *grid) {
    // grid->cells[row][column] is '#' for land and '.' for water.
    // The map has grid->height rows and grid->width columns.
    Islands islands = {0, 0};
    // TODO: set islands.count, and set islands.largest to the size of the largest.

    return islands;
}

int read_number(void) {
    int number = 0;
    if (scanf("%d", &number) != 1) {
        exit(1); // The input has ended too soon.
    }
    return number;
}

void read_grid(Grid *grid) {
    grid->height = read_number();
    grid->width = read_number();
    for (int row = 0; row < grid->height; row++) {
        for (int column = 0; column < grid->width; column++) {
            // The space before %c skips line breaks.
            if (scanf(" %c", &grid->cells[row][column]) != 1) {
                exit(1);
            }
        }
    }
}

int main(void) {
    int grid_count = read_number();
    for (int i = 0; i < grid_count; i++) {
        Grid grid;
        read_grid(&grid);
        Islands islands = survey(&grid);
        printf("%d %d\n", islands.count, islands.largest);
    }
    return 0;
}
