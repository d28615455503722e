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

bool place_queens(const Grid *board, int *columns) {
    // board->cells[row][column] is '.' for a free cell and '#' for a blocked one.
    // The board has board->height rows. Count from 0 here: 1 is added when a column is printed.
    // TODO: set columns[row] for each row's queen and return true, or false if there is no way.
    return false;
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
