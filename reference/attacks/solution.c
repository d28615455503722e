// Count the pieces that no other piece attacks.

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

int sign(int number) {
    if (number == 0) {
        return 0;
    }
    return number > 0 ? 1 : -1;
}

bool same_cell(Piece a, Piece b) {
    return a.row == b.row && a.column == b.column;
}

bool same_line(Piece a, Piece b) {
    return a.row == b.row || a.column == b.column;
}

bool same_diagonal(Piece a, Piece b) {
    return abs(a.row - b.row) == abs(a.column - b.column);
}

// The two pieces must share a line or a diagonal.
bool clear_between(const Board *board, Piece a, Piece b) {
    int row_step = sign(b.row - a.row);
    int column_step = sign(b.column - a.column);
    int row = a.row + row_step;
    int column = a.column + column_step;
    while (row != b.row || column != b.column) {
        if (board->cells[row][column] != '.') {
            return false;
        }
        row += row_step;
        column += column_step;
    }
    return true;
}

bool attacks(const Board *board, Piece attacker, Piece target) {
    int rows_apart = abs(attacker.row - target.row);
    int columns_apart = abs(attacker.column - target.column);
    bool straight = same_line(attacker, target);
    bool diagonal = same_diagonal(attacker, target);
    switch (attacker.kind) {
    case 'R':
        return straight && clear_between(board, attacker, target);
    case 'B':
        return diagonal && clear_between(board, attacker, target);
    case 'Q':
        return (straight || diagonal) && clear_between(board, attacker, target);
    case 'N':
        return (rows_apart == 1 && columns_apart == 2) || (rows_apart == 2 && columns_apart == 1);
    case 'K':
        return rows_apart <= 1 && columns_apart <= 1;
    default:
        return false;
    }
}

bool is_safe(const Board *board, Piece target) {
    for (int i = 0; i < board->piece_count; i++) {
        Piece other = board->pieces[i];
        if (!same_cell(other, target) && attacks(board, other, target)) {
            return false;
        }
    }
    return true;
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
