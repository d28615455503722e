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
    int count = posts.size();
    int total = 0;
    for (int i = 0; i < count; i++) {
        // The remainder takes the last post round to the first.
        int next = (i + 1) % count;
        total += posts[i].x * posts[next].y - posts[next].x * posts[i].y;
    }
    // The total is negative when the posts go clockwise.
    return std::abs(total) / 2.0;
}

double perimeter(const std::vector<Point>& posts) {
    int count = posts.size();
    double total = 0;
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        int across = posts[next].x - posts[i].x;
        int up = posts[next].y - posts[i].y;
        total += std::sqrt(across * across + up * up);
    }
    return total;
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
