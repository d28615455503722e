// Count the round trips between home and the market in each town.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_SIDE 15

typedef struct {
    int height;
    int width;
    char cells[MAX_SIDE][MAX_SIDE];
} Grid;

long long count_paths(const Grid *town) {
    int height = town->height;
    int width = town->width;
    // Each entry is the number of paths from home to that cell.
    long long paths[MAX_SIDE][MAX_SIDE] = {0};
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            if (town->cells[row][column] == '#') {
                paths[row][column] = 0;
            } else if (row == 0 && column == 0) {
                paths[row][column] = 1;
            } else {
                long long from_above = row > 0 ? paths[row - 1][column] : 0;
                long long from_left = column > 0 ? paths[row][column - 1] : 0;
                paths[row][column] = from_above + from_left;
            }
        }
    }
    return paths[height - 1][width - 1];
}

long long count_trips(const Grid *town) {
    // town->cells[row][column] is '.' or '#'. Home is town->cells[0][0].
    // The town has town->height rows and town->width columns.
    // Any path can be the way there, and any path, walked backwards, can be the way back.
    long long one_way = count_paths(town);
    return one_way * one_way;
}

int read_number(void) {
    int number = 0;
    if (scanf("%d", &number) != 1) {
        exit(1); // The input has ended too soon.
    }
    return number;
}

void read_town(Grid *town) {
    town->height = read_number();
    town->width = read_number();
    for (int row = 0; row < town->height; row++) {
        for (int column = 0; column < town->width; column++) {
            // The space before %c skips line breaks.
            if (scanf(" %c", &town->cells[row][column]) != 1) {
                exit(1);
            }
        }
    }
}

int main(void) {
    int town_count = read_number();
    for (int i = 0; i < town_count; i++) {
        Grid town;
        read_town(&town);
        printf("%lld\n", count_trips(&town));
    }
    return 0;
}
