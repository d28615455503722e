def explore(x, y, used):
    global best
    if best != -1 and used >= best:
        return
    if board[y][x] == "T":
        best = used
        return
    old = board[y][x]
    board[y][x] = "#"
    for mx, my in [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]:
        if 0 <= x + mx < width and 0 <= y + my < height and board[y + my][x + mx] != "#":
            explore(x + mx, y + my, used + 1)
    board[y][x] = old


for _ in range(int(input())):
    height, width = map(int, input().split())
    board = [list(input()) for _ in range(height)]
    best = -1
    for y in range(height):
        if "S" in board[y]:
            explore(board[y].index("S"), y, 0)
    print(best)
