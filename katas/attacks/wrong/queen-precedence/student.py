"""Leaves the parentheses out of the queen's test, so only her diagonals can be blocked."""


def attacks(grid, r, c, row, col):
    dr, dc = row - r, col - c
    far = max(abs(dr), abs(dc))
    straight = dr == 0 or dc == 0
    diagonal = abs(dr) == abs(dc)
    clear = True
    if straight or diagonal:
        for i in range(1, far):
            if grid[r + dr // far * i][c + dc // far * i] != ".":
                clear = False
    if grid[r][c] == "R":
        return straight and clear
    if grid[r][c] == "B":
        return diagonal and clear
    if grid[r][c] == "Q":
        return straight or diagonal and clear  # noqa: RUF021
    if grid[r][c] == "N":
        return far == 2 and not straight and not diagonal
    return far == 1


def main():
    for _ in range(int(input())):
        h, w = map(int, input().split())
        grid = [input() for _ in range(h)]
        places = [(r, c) for r in range(h) for c in range(w) if grid[r][c] != "."]
        answer = len(places)
        for row, col in places:
            for r, c in places:
                if (r, c) != (row, col) and attacks(grid, r, c, row, col):
                    answer -= 1
                    break
        print(answer)


main()
