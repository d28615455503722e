def read_grid(h):
    living = set()
    for r in range(h):
        s = input()
        for c in range(len(s)):
            if s[c] == "#":
                living.add((r, c))
    return living

def next_generation(living):
    counts = {}
    for r, c in living:
        for dr in (-1, 0, 1):
            for dc in (-1, 0, 1):
                if dr != 0 and dc != 0:
                    key = (r + dr, c + dc)
                    counts[key] = counts.get(key, 0) + 1
    after = set()
    for cell in counts:
        if counts[cell] == 3 or (counts[cell] == 2 and cell in living):
            after.add(cell)
    return after

t = int(input())
for i in range(t):
    h, w = map(int, input().split())
    after = next_generation(read_grid(h))
    for r in range(h):
        print("".join("#" if (r, c) in after else "." for c in range(w)))
