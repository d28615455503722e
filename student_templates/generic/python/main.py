import sys


def solve(lines: list[str]) -> None:
    # TODO: work out the answer from the lines, and show it with print().
    pass


if __name__ == "__main__":
    solve(sys.stdin.read().splitlines())
