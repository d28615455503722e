"""Count the round trips between home and the market in each town."""

Town = list[str]


def count_paths(town: Town) -> int:
    height, width = len(town), len(town[0])
    # paths[row][column] is the number of paths from home to that cell.
    paths = [[0] * width for _ in range(height)]
    for row in range(height):
        for column in range(width):
            if town[row][column] == "#":
                paths[row][column] = 0
            elif row == 0 and column == 0:
                paths[row][column] = 1
            else:
                from_above = paths[row - 1][column] if row > 0 else 0
                from_left = paths[row][column - 1] if column > 0 else 0
                paths[row][column] = from_above + from_left
    return paths[height - 1][width - 1]


def count_trips(town: Town) -> int:
    # Any path can be the way there, and any path, walked backwards, can be the way back.
    paths = count_paths(town)
    return paths * paths


def read_town() -> Town:
    height = int(input().split()[0])
    return [input().strip() for _ in range(height)]


def main() -> None:
    town_count = int(input())
    for _ in range(town_count):
        print(count_trips(read_town()))


if __name__ == "__main__":
    main()
