t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    lines = [input() for _ in range(h)]
    best = [[999] * w for _ in range(h)]
    for r in range(h):
        for c in range(w):
            if lines[r][c] == "S":
                best[r][c] = 0
            elif lines[r][c] == "T":
                goal_r = r
                goal_c = c
    for step in range(max(h, w) + 1):
        for r in range(h):
            for c in range(w):
                if best[r][c] == step:
                    for a, b in [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]:
                        if 0 <= r + a < h and 0 <= c + b < w and lines[r + a][c + b] != "#":
                            best[r + a][c + b] = min(best[r + a][c + b], step + 1)
    if best[goal_r][goal_c] == 999:
        print(-1)
    else:
        print(best[goal_r][goal_c])
