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

// A cell that the knight can reach, and the fewest moves that take it there.
typedef struct {
    int row;
    int column;
    int moves;
} Visit;

Visit find_start(const Grid *board) {
    int width = board->width;
    int row = 0;
    int column = 0;
    while (board->cells[row][column] != 'S') {
        column++;
        if (column == width) {
            column = 0;
            row++;
        }
    }
    return (Visit){row, column, 0};
}

bool is_free(const Grid *board, int row, int column) {
    int height = board->height;
    int width = board->width;
    bool on_board = row >= 0 && row < height && column >= 0 && column < width;
    return on_board && board->cells[row][column] != '#';
}

int fewest_moves(const Grid *board) {
    // board->cells[row][column] is '.', '#', 'S' or 'T'.
    // The board has board->height rows and board->width columns.
    const int down[] = {-2, -2, -1, -1, 1, 1, 2, 2};
    const int across[] = {-1, 1, -2, 2, -2, 2, -1, 1};
    bool seen[MAX_SIDE][MAX_SIDE] = {0};
    Visit start = find_start(board);
    seen[start.row][start.column] = true;
    Visit queue[MAX_SIDE * MAX_SIDE] = {start};
    int front = 0;
    int back = 1;
    while (front < back) {
        // Cells leave in the order that they joined, so the nearest ones leave first.
        Visit here = queue[front++];
        if (board->cells[here.row][here.column] == 'T') {
            return here.moves;
        }
        for (int jump = 0; jump < 8; jump++) {
            int row = here.row + down[jump];
            int column = here.column + across[jump];
            if (is_free(board, row, column) && !seen[row][column]) {
                seen[row][column] = true;
                queue[back++] = (Visit){row, column, here.moves + 1};
            }
        }
    }
    return -1;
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
