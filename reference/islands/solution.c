// Count the islands on each map, and find the size of the largest.

#include <stdbool.h>
#include <stdio.h>

#define MAX_SIDE 50

typedef struct {
    int height;
    int width;
    char cells[MAX_SIDE][MAX_SIDE + 1]; // Each row ends with '\0'.
} Map;

static bool is_land(const Map *map, int row, int column) {
    return row >= 0 && row < map->height && column >= 0 && column < map->width &&
           map->cells[row][column] == '#';
}

// Turns the island at this cell into water, and returns its size.
// The calls go at most 2,500 deep, which C's stack holds easily.
static int flood(Map *map, int row, int column) {
    if (!is_land(map, row, column)) {
        return 0;
    }
    map->cells[row][column] = '.';
    int size = 1;
    size += flood(map, row - 1, column);
    size += flood(map, row + 1, column);
    size += flood(map, row, column - 1);
    size += flood(map, row, column + 1);
    return size;
}

static void survey(Map *map) {
    int count = 0;
    int largest = 0;
    for (int row = 0; row < map->height; row++) {
        for (int column = 0; column < map->width; column++) {
            int size = flood(map, row, column);
            if (size > 0) {
                count++;
            }
            if (size > largest) {
                largest = size;
            }
        }
    }
    printf("%d %d\n", count, largest);
}

static bool read_map(Map *map) {
    if (scanf("%d %d", &map->height, &map->width) != 2) {
        return false;
    }
    for (int row = 0; row < map->height; row++) {
        if (scanf("%50s", map->cells[row]) != 1) {
            return false;
        }
    }
    return true;
}

int main(void) {
    int map_count = 0;
    if (scanf("%d", &map_count) != 1) {
        return 1;
    }
    Map map;
    for (int i = 0; i < map_count && read_map(&map); i++) {
        survey(&map);
    }
    return 0;
}
