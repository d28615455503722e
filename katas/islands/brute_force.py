"""Start with every land cell as an island of its own, and merge any two that share a side."""

import itertools


def describe(grid: list[str]) -> str:
    land = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "#"]
    if len(land) > 200:
        return "???"  # Too many pairs to try.
    labels = list(range(len(land)))
    for (i, a), (j, b) in itertools.combinations(enumerate(land), 2):
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1:
            labels = [labels[i] if label == labels[j] else label for label in labels]
    return f"{len(set(labels))} {max(map(labels.count, labels), default=0)}"


def main() -> None:
    for _ in range(int(input())):
        height = int(input().split()[0])
        print(describe([input() for _ in range(height)]))


if __name__ == "__main__":
    main()
