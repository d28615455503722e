"""Write out every row, column and diagonal as a string, and search the strings."""

from collections import defaultdict

WORDS = {"": "nobody", "X": "X", "O": "O", "XO": "both"}


def all_lines(board: list[str]) -> list[str]:
    lines: dict[tuple[str, int], str] = defaultdict(str)
    for r, row in enumerate(board):
        for c, symbol in enumerate(row):
            for line in ("row", r), ("column", c), ("falling", r - c), ("rising", r + c):
                lines[line] += symbol
    return list(lines.values())


def main() -> None:
    for _ in range(int(input())):
        height = int(input().split()[0])
        text = " ".join(all_lines([input() for _ in range(height)]))
        print(WORDS["".join(player for player in "XO" if player * 4 in text)])


if __name__ == "__main__":
    main()
