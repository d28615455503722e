BIG = 99999
jumps = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]]

t = int(input())
while t > 0:
    t = t - 1
    h, w = map(int, input().split())
    board = []
    cost = []
    for i in range(h):
        board.append(input())
        cost.append([0 if ch == "S" else BIG for ch in board[i]])
    for turn in range(h + w):
        for i in range(h):
            for j in range(w):
                if cost[i][j] == turn:
                    for jump in jumps:
                        y = i + jump[0]
                        x = j + jump[1]
                        if y >= 0 and y < h and x >= 0 and x < w:
                            if board[y][x] != "#" and cost[y][x] == BIG:
                                cost[y][x] = turn + 1
    answer = -1
    for i in range(h):
        for j in range(w):
            if board[i][j] == "T" and cost[i][j] != BIG:
                answer = cost[i][j]
    print(answer)
