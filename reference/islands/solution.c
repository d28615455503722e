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

// Turns the island at this cell into water, and returns its size.
// The calls go at most 2,500 deep, which the stack can hold.
int flood(Grid *grid, int row, int column) {
    int height = grid->height;
    int width = grid->width;
    bool is_inside = row >= 0 && row < height && column >= 0 && column < width;
    if (!is_inside || grid->cells[row][column] != '#') {
        return 0;
    }
    grid->cells[row][column] = '.';
    int size = 1;
    size += flood(grid, row - 1, column);
    size += flood(grid, row + 1, column);
    size += flood(grid, row, column - 1);
    size += flood(grid, row, column + 1);
    return size;
}

Islands survey(Grid *grid) {
    // grid->cells[row][column] is '#' for land and '.' for water.
    // The map has grid->height rows and grid->width columns.
    Islands islands = {0, 0};
    int height = grid->height;
    int width = grid->width;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            int size = flood(grid, row, column);
            if (size > 0) {
                islands.count++;
            }
            if (size > islands.largest) {
                islands.largest = size;
            }
        }
    }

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
