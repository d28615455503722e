// Count the pieces that no other piece attacks.
// A line such as (void)a; only stops a warning that a parameter is unused. Delete it when
// you use that parameter.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_SIDE 12

typedef struct {
    char kind;
    int row;
    int column;
} Piece;

typedef struct {
    int height;
    int width;
    char cells[MAX_SIDE][MAX_SIDE];
    int piece_count;
    Piece pieces[MAX_SIDE * MAX_SIDE];
} Board;

bool same_line(Piece a, Piece b) {
    // TODO: are the two pieces in the same row or the same column?
    (void)a;
    (void)b;
    return false;
}

bool same_diagonal(Piece a, Piece b) {
    // TODO: are the two pieces on one diagonal?
    (void)a;
    (void)b;
    return false;
}

bool clear_between(const Board *board, Piece a, Piece b) {
    // TODO: is every cell between the two pieces empty? They share a line or a diagonal.
    (void)board;
    (void)a;
    (void)b;
    return false;
}

bool attacks(const Board *board, Piece attacker, Piece target) {
    // TODO: does the attacker attack the target? Use the three functions above.
    (void)board;
    (void)attacker;
    (void)target;
    return false;
}

bool is_safe(const Board *board, Piece target) {
    // TODO: is the target attacked by none of the other pieces?
    (void)board;
    (void)target;
    return false;
}

void find_pieces(Board *board) {
    board->piece_count = 0;
    for (int row = 0; row < board->height; row++) {
        for (int column = 0; column < board->width; column++) {
            char cell = board->cells[row][column];
            if (cell != '.') {
                board->pieces[board->piece_count] = (Piece){cell, row, column};
                board->piece_count++;
            }
        }
    }
}

int count_safe(const Board *board) {
    int count = 0;
    for (int i = 0; i < board->piece_count; i++) {
        if (is_safe(board, board->pieces[i])) {
            count++;
        }
    }
    return count;
}

bool read_board(Board *board) {
    if (scanf("%d %d", &board->height, &board->width) != 2) {
        return false;
    }
    for (int row = 0; row < board->height; row++) {
        for (int column = 0; column < board->width; column++) {
            // The space before %c skips line breaks.
            if (scanf(" %c", &board->cells[row][column]) != 1) {
                return false;
            }
        }
    }
    return true;
}

int main(void) {
    int board_count;
    if (scanf("%d", &board_count) != 1) {
        return 1;
    }
    for (int i = 0; i < board_count; i++) {
        Board board;
        if (!read_board(&board)) {
            return 1;
        }
        find_pieces(&board);
        printf("%d\n", count_safe(&board));
    }
    return 0;
}
