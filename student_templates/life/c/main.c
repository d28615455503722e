// Work out each grid after one step of the Game of Life.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_SIDE 20

typedef struct {
    int height;
    int width;
    char cells[MAX_SIDE][MAX_SIDE];
} Grid;

int live_neighbours(const Grid *grid, int row, int column) {
    // grid->cells[row][column] is '#' or '.'. Rows and columns count from 0.
    // The grid has grid->height rows and grid->width columns.
    // TODO: return how many of this cell's neighbours are alive.
    return 0;
}

Grid step(const Grid *grid) {
    // TODO: return the grid as it is one step later. Use the function above.
    return *grid;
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
        Grid next = step(&grid);
        for (int row = 0; row < next.height; row++) {
            printf("%.*s\n", next.width, next.cells[row]);
        }
    }
    return 0;
}
