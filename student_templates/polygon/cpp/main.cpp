// Find the area and the perimeter of each field.

#include <cmath>
#include <cstdlib>
#include <iostream>
#include <vector>

struct Point {
    int x;
    int y;
};

double area(const std::vector<Point>& posts) {
    // Post i is at posts[i].x and posts[i].y.
    // TODO: return the area inside the fence.
    return 0;
}

double perimeter(const std::vector<Point>& posts) {
    // TODO: return the length of the whole fence.
    return 0;
}

std::vector<Point> read_posts() {
    int count = 0;
    std::cin >> count;
    std::vector<Point> posts(count);
    for (Point& post : posts) {
        std::cin >> post.x >> post.y;
    }
    return posts;
}

int main() {
    int field_count = 0;
    std::cin >> field_count;
    for (int i = 0; i < field_count; i++) {
        std::vector<Point> posts = read_posts();
        std::cout << std::fixed << area(posts) << ' ' << perimeter(posts) << '\n';
    }
}
