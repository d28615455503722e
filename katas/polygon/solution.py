"""Find the area and the perimeter of each field."""

import math

Point = tuple[int, int]


def stretches(posts: list[Point]) -> list[tuple[Point, Point]]:
    """Each post with the next one. The remainder takes the last post round to the first."""
    return [(posts[i], posts[(i + 1) % len(posts)]) for i in range(len(posts))]


def area(posts: list[Point]) -> float:
    total = 0
    for (x1, y1), (x2, y2) in stretches(posts):
        total += x1 * y2 - x2 * y1
    # The total is negative when the posts go clockwise.
    return abs(total) / 2


def perimeter(posts: list[Point]) -> float:
    total = 0.0
    for (x1, y1), (x2, y2) in stretches(posts):
        total += math.hypot(x2 - x1, y2 - y1)
    return total


def read_posts() -> list[Point]:
    posts = []
    for _ in range(int(input())):
        x, y = map(int, input().split())
        posts.append((x, y))
    return posts


def main() -> None:
    field_count = int(input())
    for _ in range(field_count):
        posts = read_posts()
        print(f"{area(posts):.6f} {perimeter(posts):.6f}")


if __name__ == "__main__":
    main()
