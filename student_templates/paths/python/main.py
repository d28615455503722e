"""Count the round trips between home and the market in each town."""


def count_trips(town: list[str]) -> int:
    # town[row][column] is "." or "#". Home is town[0][0].
    # TODO: return the number of round trips.
    return 0


def read_town() -> list[str]:
    height = int(input().split()[0])
    return [input().strip() for _ in range(height)]


def main() -> None:
    town_count = int(input())
    for _ in range(town_count):
        print(count_trips(read_town()))


if __name__ == "__main__":
    main()
