// Place a queen in every row of each board, so that no two attack each other.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_SIDE 9

typedef struct {
    int height;
    int width;
    char cells[MAX_SIDE][MAX_SIDE];
} Grid;

// May this row's queen stand in this column, with those above where they are?
bool is_safe(const int *columns, int row, int column) {
    for (int above = 0; above < row; above++) {
        int columns_apart = abs(columns[above] - column);
        if (columns_apart == 0 || columns_apart == row - above) {
            return false;
        }
    }
    return true;
}

// Tries to give a queen to this row and to every row below it.
bool can_finish(const Grid *board, int *columns, int row) {
    int size = board->height;
    if (row == size) {
        return true;
    }
    for (int column = 0; column < size; column++) {
        if (board->cells[row][column] == '.' && is_safe(columns, row, column)) {
            columns[row] = column;
            if (can_finish(board, columns, row + 1)) {
                return true;
            }
            // That was a dead end, so this queen moves on to the next column.
        }
    }
    return false;
}

bool place_queens(const Grid *board, int *columns) {
    // board->cells[row][column] is '.' for a free cell and '#' for a blocked one.
    // The board has board->height rows. Count from 0 here: 1 is added when a column is printed.
    return can_finish(board, columns, 0);
}

int read_number(void) {
    int number = 0;
    if (scanf("%d", &number) != 1) {
        exit(1); // The input has ended too soon.
    }
    return number;
}

void read_board(Grid *board) {
    board->height = read_number();
    board->width = board->height;
    for (int row = 0; row < board->height; row++) {
        for (int column = 0; column < board->width; column++) {
            // The space before %c skips line breaks.
            if (scanf(" %c", &board->cells[row][column]) != 1) {
                exit(1);
            }
        }
    }
}

int main(void) {
    int board_count = read_number();
    for (int i = 0; i < board_count; i++) {
        Grid board;
        read_board(&board);
        int columns[MAX_SIDE] = {0};
        if (place_queens(&board, columns)) {
            for (int row = 0; row < board.height; row++) {
                printf("%d ", columns[row] + 1);
            }
            printf("\n");
        } else {
            printf("impossible\n");
        }
    }
    return 0;
}
