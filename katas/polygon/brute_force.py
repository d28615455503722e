"""Cut the field into upright strips of width 1, and measure each along its middle.

No post lies inside a strip, so the field's height there changes evenly, and the height at the
middle is the strip's area. The fence crosses that middle line going in and out by turns.
"""


def strip_area(fence: list[tuple[complex, complex]], middle: float) -> float:
    crossings = sorted(
        a.imag + (b.imag - a.imag) * (middle - a.real) / (b.real - a.real)
        for a, b in fence
        if (a.real < middle) != (b.real < middle)
    )
    return sum(crossings[1::2]) - sum(crossings[::2])


def main() -> None:
    for _ in range(int(input())):
        posts = [complex(*map(int, input().split())) for _ in range(int(input()))]
        fence = [(posts[i - 1], post) for i, post in enumerate(posts)]
        xs = [int(post.real) for post in posts]
        area = sum(strip_area(fence, x + 0.5) for x in range(min(xs), max(xs)))
        print(area, sum(abs(b - a) for a, b in fence))


if __name__ == "__main__":
    main()
