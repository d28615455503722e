"""Let every live cell vote for the 3 x 3 block around it, on a plane without edges.

With its own vote included, a cell lives on 3 votes, and stays as it is on 4.
"""

from collections import Counter


def main() -> None:
    for _ in range(int(input())):
        height, width = map(int, input().split())
        rows = [input() for _ in range(height)]
        live = [(r, c) for r in range(height) for c in range(width) if rows[r][c] == "#"]
        votes = Counter((r + dr, c + dc) for r, c in live for dr in (-1, 0, 1) for dc in (-1, 0, 1))
        for r in range(height):
            print("".join({3: "#", 4: rows[r][c]}.get(votes[r, c], ".") for c in range(width)))


if __name__ == "__main__":
    main()
