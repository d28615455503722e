from itertools import permutations

def check(p, rows):
    good = True
    for i in range(len(p)):
        if rows[i][p[i] - 1] == "#":
            good = False
        for j in range(i):
            if abs(p[i] - p[j]) == i - j:
                good = False
    return good

t = int(input())
for test in range(t):
    n = int(input())
    rows = [input() for i in range(n)]
    found = None
    for p in permutations(range(1, n + 1)):
        if check(p, rows):
            found = p
            break
    if found == None:
        print("impossible")
    else:
        print(" ".join(map(str, found)))
