def fewest_teams(size, piece):
    # type: (int, str) -> int
    if piece == "K":
        return 1 if size == 1 else 4
    if piece == "N":
        return 1 if size <= 2 else 2
    return size


def main():
    # type: () -> None
    while True:
        try:
            size, piece = raw_input().split()  # noqa: F821
        except EOFError:
            return
        print(fewest_teams(int(size), piece))


if __name__ == "__main__":
    main()
