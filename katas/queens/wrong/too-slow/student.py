from itertools import permutations


def good(p):
    for i in range(n):
        if grid[i][p[i]] == "#":
            return False
        for j in range(i):
            if abs(p[i] - p[j]) == i - j:
                return False
    return True


for case in range(int(input())):
    n = int(input())
    grid = [input() for i in range(n)]
    for p in permutations(range(n)):
        if good(p):
            print(*[x + 1 for x in p])
            break
    else:
        print("impossible")
