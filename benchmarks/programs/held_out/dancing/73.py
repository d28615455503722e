data = open(0).read().split()
print(*[{"K": min(s, 2) ** 2, "N": min(3, (s + 1) // 2), "B": s, "R": s}[p]
        for s, p in zip(map(int, data[::2]), data[1::2])], sep="\n")
