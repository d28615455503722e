// Find the fewest knight moves from S to T on each board.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_SIDE 40

typedef struct {
    int height;
    int width;
    char cells[MAX_SIDE][MAX_SIDE];
} Grid;

int fewest_moves(const Grid *board) {
    // board->cells[row][column] is '.', '#', 'S' or 'T'.
    // The board has board->height rows and board->width columns.
    // TODO: return the fewest moves from S to T, or -1 if there is no route.
    return 0;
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
    board->width = read_number();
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
        printf("%d\n", fewest_moves(&board));
    }
    return 0;
}
