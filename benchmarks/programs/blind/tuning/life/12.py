import sys


def step(rows):
    result = []
    for r, row in enumerate(rows):
        out = []
        for c, ch in enumerate(row):
            live = 0
            for near in rows[max(r - 1, 0):r + 2]:
                live += near[c - 1:c + 2].count("#")
            if ch == "#":
                live -= 1
            out.append("#" if live == 3 or (live == 2 and ch == "#") else ".")
        result.append("".join(out))
    return result


lines = sys.stdin.read().splitlines()
k = 1
while k < len(lines):
    h = int(lines[k].split()[0])
    print("\n".join(step(lines[k + 1:k + 1 + h])))
    k += h + 1
