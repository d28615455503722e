// Find the area and the perimeter of each field.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define MOST_POSTS 50

typedef struct {
    int x;
    int y;
} Point;

static double area(const Point posts[], int count) {
    int total = 0;
    for (int i = 0; i < count; i++) {
        // The remainder takes the last post round to the first.
        Point from = posts[i];
        Point to = posts[(i + 1) % count];
        total += from.x * to.y - to.x * from.y;
    }
    // The total is negative when the posts go clockwise. Dividing by 2.0 keeps the half.
    return abs(total) / 2.0;
}

static double perimeter(const Point posts[], int count) {
    double total = 0;
    for (int i = 0; i < count; i++) {
        Point from = posts[i];
        Point to = posts[(i + 1) % count];
        total += hypot(to.x - from.x, to.y - from.y);
    }
    return total;
}

int main(void) {
    int field_count = 0;
    scanf("%d", &field_count);
    for (int field = 0; field < field_count; field++) {
        Point posts[MOST_POSTS];
        int count = 0;
        scanf("%d", &count);
        for (int i = 0; i < count; i++) {
            scanf("%d %d", &posts[i].x, &posts[i].y);
        }
        printf("%.6f %.6f\n", area(posts, count), perimeter(posts, count));
    }
    return 0;
}
