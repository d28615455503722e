// Show in every empty cell how many mines are next to it.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_SIDE 20

typedef struct {
    int height;
    int width;
    char cells[MAX_SIDE][MAX_SIDE];
} Grid;

// A place outside the field holds no mine.
bool is_mine(const Grid *field, int row, int column) {
    int height = field->height;
    int width = field->width;
    if (row < 0 || row >= height || column < 0 || column >= width) {
        return false;
    }
    return field->cells[row][column] == '*';
}

int count_mines(const Grid *field, int row, int column) {
    // field->cells[row][column] is one cell, '*' or '.'. Rows and columns count from 0.
    // The field has field->height rows and field->width columns.
    // This looks at the cell itself too, which does no harm because the cell is empty.
    int count = 0;
    for (int near_row = row - 1; near_row <= row + 1; near_row++) {
        for (int near_column = column - 1; near_column <= column + 1; near_column++) {
            if (is_mine(field, near_row, near_column)) {
                count++;
            }
        }
    }
    return count;
}

void print_map(const Grid *field) {
    int height = field->height;
    int width = field->width;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            if (field->cells[row][column] == '*') {
                printf("*");
            } else {
                printf("%d", count_mines(field, row, column));
            }
        }
        printf("\n");
    }
}

int read_number(void) {
    int number = 0;
    if (scanf("%d", &number) != 1) {
        exit(1); // The input has ended too soon.
    }
    return number;
}

void read_field(Grid *field) {
    field->height = read_number();
    field->width = read_number();
    for (int row = 0; row < field->height; row++) {
        for (int column = 0; column < field->width; column++) {
            // The space before %c skips line breaks.
            if (scanf(" %c", &field->cells[row][column]) != 1) {
                exit(1);
            }
        }
    }
}

int main(void) {
    int field_count = read_number();
    for (int i = 0; i < field_count; i++) {
        Grid field;
        read_field(&field);
        print_map(&field);
    }
    return 0;
}
