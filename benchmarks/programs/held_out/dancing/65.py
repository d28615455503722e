data = open(0).read().split()
print(*[{"K": min(s, 2) ** 2, "N": 1 + (s > 2), "B": 2, "R": s}[p]
        for s, p in zip(map(int, data[::2]), data[1::2])], sep="\n")
