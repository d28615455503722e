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
    int total = 0;
    for (int i = 0; i < count; i++) {
        // The remainder takes the last post round to the first.
        int next = (i + 1) % count;
        total += posts[i].x * posts[next].y - posts[next].x * posts[i].y;
    }
    // The total is negative when the posts go clockwise.
    return abs(total) / 2.0;
}

double perimeter(const Point *posts, int count) {
    double total = 0;
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        int across = posts[next].x - posts[i].x;
        int up = posts[next].y - posts[i].y;
        total += sqrt(across * across + up * up);
    }
    return total;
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
