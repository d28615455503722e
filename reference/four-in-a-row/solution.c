// Say who has four in a row on each board.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_SIDE 12

typedef struct {
    int height;
    int width;
    char cells[MAX_SIDE][MAX_SIDE];
} Grid;

// Whether the cell is on the board and has one of the player's counters.
bool holds(const Grid *board, char player, int row, int column) {
    int height = board->height;
    int width = board->width;
    bool on_board = row >= 0 && row < height && column >= 0 && column < width;
    return on_board && board->cells[row][column] == player;
}

bool four_from(const Grid *board, char player, int row, int column, int down, int across) {
    for (int k = 0; k < 4; k++) {
        if (!holds(board, player, row + k * down, column + k * across)) {
            return false;
        }
    }
    return true;
}

bool has_four(const Grid *board, char player) {
    // Right, down, down-right and down-left. The other four give the same lines backwards.
    const int down[] = {0, 1, 1, 1};
    const int across[] = {1, 0, 1, -1};
    int height = board->height;
    int width = board->width;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            for (int way = 0; way < 4; way++) {
                if (four_from(board, player, row, column, down[way], across[way])) {
                    return true;
                }
            }
        }
    }
    return false;
}

const char *winner(const Grid *board) {
    // board->cells[row][column] is '.', 'X' or 'O'. Rows and columns count from 0.
    // The board has board->height rows and board->width columns.
    bool x_has_four = has_four(board, 'X');
    bool o_has_four = has_four(board, 'O');
    if (x_has_four && o_has_four) {
        return "both";
    }
    if (x_has_four) {
        return "X";
    }
    if (o_has_four) {
        return "O";
    }
    return "nobody";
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
        printf("%s\n", winner(&board));
    }
    return 0;
}
