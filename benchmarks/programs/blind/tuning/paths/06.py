def count(town, r, c, memo={}):
    if r < 0 or c < 0 or town[r][c] == '#':
        return 0
    if (r, c) == (0, 0):
        return 1
    if (r, c) not in memo:
        memo[(r, c)] = count(town, r - 1, c) + count(town, r, c - 1)
    return memo[(r, c)]


T = int(input())
all_towns = []
for x in range(T):
    H, W = map(int, input().split())
    all_towns.append([input() for y in range(H)])

for town in all_towns:
    one_way = count(town, len(town) - 1, len(town[0]) - 1)
    print(one_way * one_way)
