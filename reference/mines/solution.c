// Show in every empty cell how many mines are next to it.

#include <stdbool.h>
#include <stdio.h>

#define MAX_SIDE 20

typedef struct {
    int height;
    int width;
    char cells[MAX_SIDE][MAX_SIDE + 1]; // Each row has room for its closing '\0'.
} Field;

// A place outside the field holds no mine.
bool is_mine(const Field *field, int row, int column) {
    if (row < 0 || row >= field->height || column < 0 || column >= field->width) {
        return false;
    }
    return field->cells[row][column] == '*';
}

// This looks at the cell itself too, which does no harm because the cell is empty.
int count_mines(const Field *field, int row, int column) {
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

void print_map(const Field *field) {
    for (int row = 0; row < field->height; row++) {
        for (int column = 0; column < field->width; column++) {
            if (is_mine(field, row, column)) {
                printf("*");
            } else {
                printf("%d", count_mines(field, row, column));
            }
        }
        printf("\n");
    }
}

bool read_field(Field *field) {
    if (scanf("%d %d", &field->height, &field->width) != 2) {
        return false;
    }
    for (int row = 0; row < field->height; row++) {
        if (scanf("%20s", field->cells[row]) != 1) {
            return false;
        }
    }
    return true;
}

int main(void) {
    int field_count;
    if (scanf("%d", &field_count) != 1) {
        return 1;
    }
    Field field;
    for (int i = 0; i < field_count && read_field(&field); i++) {
        print_map(&field);
    }
    return 0;
}
