memo = {}

def routes(i, j):
    if i < 0 or j < 0:
        return 0
    if city[i][j] == "#":
        return 0
    if i == 0 and j == 0:
        return 1
    if (i, j) not in memo:
        memo[(i, j)] = routes(i - 1, j) + routes(i, j - 1)
    return memo[(i, j)]

T = int(input())
while T:
    a, b = map(int, input().split())
    city = []
    for x in range(a):
        city.append(list(input()))
    result = routes(a - 1, b - 1)
    print(result * result)
    T = T - 1
