// Find the area and the perimeter of each field.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define MOST_POSTS 50

typedef struct {
    int x;
    int y;
} Point;

double area(const Point *posts, int count) {
    // Post i is at posts[i].x and posts[i].y.
    // TODO: return the area inside the fence.
    return 0;
}

double perimeter(const Point *posts, int count) {
    // TODO: return the length of the whole fence.
    return 0;
}

int read_number(void) {
    int number = 0;
    if (scanf("%d", &number) != 1) {
        exit(1); // The input has ended too soon.
    }
    return number;
}

// Returns how many it has read.
int read_posts(Point *posts) {
    int count = read_number();
    for (int i = 0; i < count; i++) {
        posts[i].x = read_number();
        posts[i].y = read_number();
    }
    return count;
}

int main(void) {
    int field_count = read_number();
    for (int i = 0; i < field_count; i++) {
        Point posts[MOST_POSTS];
        int count = read_posts(posts);
        printf("%.6f %.6f\n", area(posts, count), perimeter(posts, count));
    }
    return 0;
}
