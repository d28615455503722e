def all_ways(n):
    ways = [[]]
    for row in range(n):
        longer = []
        for way in ways:
            for col in range(n):
                if all(col != way[r] and abs(col - way[r]) != row - r for r in range(row)):
                    longer.append(way + [col])
        ways = longer
    return ways


known = {}
for test in range(int(input())):
    n = int(input())
    cells = [input() for row in range(n)]
    if n < 4:
        print("impossible")
        continue
    if n not in known:
        known[n] = all_ways(n)
    for way in known[n]:
        if all(cells[way[row]][row] == "." for row in range(n)):
            print(*[col + 1 for col in way])
            break
    else:
        print("impossible")
