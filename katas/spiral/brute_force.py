"""Take off the top row and turn the rest anticlockwise, until nothing is left."""


def main() -> None:
    for _ in range(int(input())):
        height = int(input().split()[0])
        rows = [input().split() for _ in range(height)]
        numbers: list[str] = []
        while rows:
            numbers += rows[0]
            rows = [list(column) for column in zip(*rows[1:], strict=True)][::-1]
        print(*numbers)


if __name__ == "__main__":
    main()
