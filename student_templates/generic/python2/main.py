def read_lines():
    # type: () -> list[str]
    lines = []
    while True:
        try:
            lines.append(raw_input())  # noqa: F821
        except EOFError:
            return lines


def solve(lines):
    # type: (list[str]) -> None
    # TODO: work out the answer from the lines, and show it with print.
    pass


if __name__ == "__main__":
    solve(read_lines())
