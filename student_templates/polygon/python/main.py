"""Find the area and the perimeter of each field."""

Point = tuple[int, int]


def area(posts: list[Point]) -> float:
    # TODO: return the area inside the fence. Each post is a pair (x, y).
    return 0.0


def perimeter(posts: list[Point]) -> float:
    # TODO: return the length of the whole fence.
    return 0.0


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
