t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    town = [input() for i in range(h)]
    ways = [[0 for j in range(w)] for i in range(h)]
    for i in range(h):
        if town[i][0] == ".":
            ways[i][0] = 1
    for j in range(w):
        if town[0][j] == ".":
            ways[0][j] = 1
    for i in range(1, h):
        for j in range(1, w):
            if town[i][j] == ".":
                ways[i][j] = ways[i-1][j] + ways[i][j-1]
    print(ways[h-1][w-1] ** 2)
