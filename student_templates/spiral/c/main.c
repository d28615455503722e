// List the numbers of each grid in spiral order.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_SIDE 15

typedef struct {
    int height;
    int width;
    int cells[MAX_SIDE][MAX_SIDE];
} Grid;

int spiral(const Grid *grid, int *numbers) {
    // grid->cells[row][column] is one number. Rows and columns count from 0.
    // The grid has grid->height rows and grid->width columns.
    int count = 0;
    // TODO: put the grid's numbers into `numbers` in spiral order, and count them in `count`.

    return count;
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
            grid->cells[row][column] = read_number();
        }
    }
}

int main(void) {
    int grid_count = read_number();
    for (int i = 0; i < grid_count; i++) {
        Grid grid;
        read_grid(&grid);
        int numbers[MAX_SIDE * MAX_SIDE];
        int count = spiral(&grid, numbers);
        for (int k = 0; k < count; k++) {
            printf("%d ", numbers[k]);
        }
        printf("\n");
    }
    return 0;
}
