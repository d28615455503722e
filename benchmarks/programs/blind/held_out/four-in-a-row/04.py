def run_length(r, c, dr, dc):
    me = grid[r][c]
    length = 0
    while 0 <= r < height and 0 <= c < width and grid[r][c] == me:
        length += 1
        r += dr
        c += dc
    return length

cases = int(input())
x_won = False
o_won = False
for case in range(cases):
    height, width = [int(v) for v in input().split()]
    grid = []
    for r in range(height):
        grid.append(list(input()))
    for r in range(height):
        for c in range(width):
            for d in [[0, 1], [1, 0], [1, 1], [-1, -1]]:
                if run_length(r, c, d[0], d[1]) >= 4:
                    if grid[r][c] == "X":
                        x_won = True
                    if grid[r][c] == "O":
                        o_won = True
    if x_won and o_won:
        print("both")
    elif o_won:
        print("O")
    elif x_won:
        print("X")
    else:
        print("nobody")
