import sys


def areas(own, free):
    found = set()
    for p in free:
        for q in own:
            side = (q - p) * 1j
            if p + side in own and q + side in own:
                found.add(int(side.real ** 2 + side.imag ** 2))
    return found


words = sys.stdin.read().split()
i = 0
while words[i] != "-1":
    n = int(words[i])
    who = words[i + n + 1]
    own = set()
    free = []
    for r in range(n):
        for c, ch in enumerate(words[i + 1 + r]):
            if ch == who:
                own.add(complex(r, c))
            if ch == "*":
                free.append(complex(r, c))
    print(max(areas(own, free)))
    i += n + 2
