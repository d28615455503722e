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

// Nothing lives outside the grid.
bool is_alive(const Grid *grid, int row, int column) {
    int height = grid->height;
    int width = grid->width;
    bool is_inside = row >= 0 && row < height && column >= 0 && column < width;
    return is_inside && grid->cells[row][column] == '#';
}

int live_neighbours(const Grid *grid, int row, int column) {
    // grid->cells[row][column] is '#' or '.'. Rows and columns count from 0.
    // The grid has grid->height rows and grid->width columns.
    int count = 0;
    for (int near_row = row - 1; near_row <= row + 1; near_row++) {
        for (int near_column = column - 1; near_column <= column + 1; near_column++) {
            bool is_itself = near_row == row && near_column == column;
            if (!is_itself && is_alive(grid, near_row, near_column)) {
                count++;
            }
        }
    }
    return count;
}

Grid step(const Grid *grid) {
    int height = grid->height;
    int width = grid->width;
    // The old grid is only read and the new one only written, so all cells change at once.
    Grid next = *grid;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            int count = live_neighbours(grid, row, column);
            bool will_live = count == 3 || (count == 2 && is_alive(grid, row, column));
            next.cells[row][column] = will_live ? '#' : '.';
        }
    }
    return next;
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
