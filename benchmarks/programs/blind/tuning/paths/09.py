t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    town = [input() for _ in range(h)]
    ways = [[0] * w for _ in range(h)]
    if town[0][0] == "#":
        print(0)
        continue
    for r in range(h):
        for c in range(w):
            if town[r][c] == "#":
                ways[r][c] = 0
            elif r == 0 or c == 0:
                ways[r][c] = 1
            else:
                ways[r][c] = ways[r - 1][c] + ways[r][c - 1]
    print(ways[-1][-1] ** 2)
