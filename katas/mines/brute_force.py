"""Measure the distance from each cell to every mine, so that no edge needs a check."""


def main() -> None:
    for _ in range(int(input())):
        height, width = map(int, input().split())
        rows = [input() for _ in range(height)]
        mines = [(r, c) for r in range(height) for c in range(width) if rows[r][c] == "*"]
        for row in range(height):
            for column in range(width):
                distances = [max(abs(r - row), abs(c - column)) for r, c in mines]
                print("*" if 0 in distances else distances.count(1), end="")
            print()


if __name__ == "__main__":
    main()
