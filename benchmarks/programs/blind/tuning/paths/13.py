memo = {}


def routes(r, c):
    if r < 0 or c < 0 or city[r][c] == "#":
        return 0
    if r == 0 and c == 0:
        return 1
    if (r, c) not in memo:
        memo[(r, c)] = routes(r - 1, c) + routes(r, c - 1)
    return memo[(r, c)]


t = int(input())
for i in range(t):
    h, w = map(int, input().split())
    city = [input().strip() for j in range(h)]
    total = routes(h - 1, w - 1)
    print(total * total)
