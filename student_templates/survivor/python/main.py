"""Find the largest square that one more student can complete."""

Grid = list[str]


def largest_area(grid: Grid, tribe: str) -> int:
    # TODO: return the area of the largest square that the tribe (k or d) can complete.
    return 0


def main() -> None:
    size = int(input())
    while size != -1:
        grid = [input().strip() for _ in range(size)]
        tribe = input().strip()
        print(largest_area(grid, tribe))
        size = int(input())


if __name__ == "__main__":
    main()
