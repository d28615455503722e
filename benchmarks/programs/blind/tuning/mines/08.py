import sys

AROUND = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]]

lines = sys.stdin.read().split("\n")
p = 1
for number in range(1, int(lines[0]) + 1):
    h, w = list(map(int, lines[p].split()))
    grid = lines[p + 1:p + 1 + h]
    p += h + 1
    print(f"Field #{number}:")
    for r in range(h):
        result = []
        found = 0
        for c in range(w):
            if grid[r][c] == "*":
                result.append("*")
                continue
            for d in AROUND:
                r2 = r + d[0]
                c2 = c + d[1]
                if -1 < r2 < h and -1 < c2 < w and grid[r2][c2] == "*":
                    found += 1
            result.append(str(found))
        print("".join(result))
