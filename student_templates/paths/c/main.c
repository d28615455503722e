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

long long count_trips(const Grid *town) {
    // town->cells[row][column] is '.' or '#'. Home is town->cells[0][0].
    // The town has town->height rows and town->width columns.
    // TODO: return the number of round trips.
    return 0;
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
