// Wrong on purpose: a knight attacks wherever the differences add to 3.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char rows[12][13];

static int hits(int y, int x, int dy, int dx) {
    char kind = rows[y][x];
    int steps = abs(dy) > abs(dx) ? abs(dy) : abs(dx);
    if (kind == 'N') return abs(dy) + abs(dx) == 3;
    if (kind == 'K') return steps == 1;
    const char *movers = dy * dx == 0 ? "RQ" : dy * dy == dx * dx ? "BQ" : "";
    if (steps == 0 || !strchr(movers, kind)) return 0;
    for (int i = 1; i < steps; i++) {
        if (rows[y + dy / steps * i][x + dx / steps * i] != '.') return 0;
    }
    return 1;
}

int main(void) {
    int boards, h, w;
    if (scanf("%d", &boards) != 1) return 1;
    while (boards-- > 0 && scanf("%d %d", &h, &w) == 2) {
        for (int y = 0; y < h; y++) {
            if (scanf("%12s", rows[y]) != 1) return 1;
        }
        int safe = 0;
        for (int to = 0; to < h * w; to++) {
            int ok = rows[to / w][to % w] != '.';
            for (int from = 0; ok && from < h * w; from++) {
                ok = !hits(from / w, from % w, to / w - from / w, to % w - from % w);
            }
            safe += ok;
        }
        printf("%d\n", safe);
    }
    return 0;
}
