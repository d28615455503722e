attacked = set()


def ray(grid, row, col, down, right):
    row += down
    col += right
    if row < 0 or col < 0 or row >= len(grid) or col >= len(grid[0]):
        return
    attacked.add((row, col))
    if grid[row][col] == ".":
        ray(grid, row, col, down, right)


def rook(grid, row, col):
    ray(grid, row, col, 1, 0)
    ray(grid, row, col, -1, 0)
    ray(grid, row, col, 0, 1)
    ray(grid, row, col, 0, -1)


def bishop(grid, row, col):
    for down in (1, -1):
        for right in (1, -1):
            ray(grid, row, col, down, right)


def king(row, col):
    attacked.update([(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)])


def knight(row, col):
    for one in (1, -1):
        for two in (2, -2):
            attacked.add((row + one, col + two))
            attacked.add((row + two, col + one))


def main():
    for _ in range(int(input())):
        h, w = map(int, input().split())
        grid = [input() for _ in range(h)]
        occupied = set()
        for row in range(h):
            for col in range(w):
                ch = grid[row][col]
                if ch != ".":
                    occupied.add((row, col))
                if ch in "RQ":
                    rook(grid, row, col)
                if ch in "BQ":
                    bishop(grid, row, col)
                if ch == "K":
                    king(row, col)
                if ch == "N":
                    knight(row, col)
        print(len(occupied - attacked))


main()
