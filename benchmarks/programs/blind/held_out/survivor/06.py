import sys

words = sys.stdin.read().split()
k = 0
while words[k] != "-1":
    n = int(words[k])
    grid = words[k + 1:k + 1 + n]
    player = words[k + 1 + n]
    k += n + 2
    taken = set()
    free = set()
    for y in range(n):
        for x in range(n):
            if grid[y][x] == player:
                taken.add((x, y))
            elif grid[y][x] == "*":
                free.add((x, y))
    score = 0
    for fx, fy in free:
        for sx, sy in taken:
            dx = sx - fx
            dy = sy - fy
            if (fx - dy, fy + dx) in taken and (sx - dy, sy + dx) in taken:
                score = max(score, dx * dx + dy * dy)
                break
    print(score)
