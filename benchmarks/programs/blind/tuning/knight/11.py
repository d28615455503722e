import collections


def neighbours(cell):
    out = []
    for a in (-2, -1, 1, 2):
        for b in (-2, -1, 1, 2):
            if abs(a) != abs(b):
                out.append((cell[0] + a, cell[1] + b))
    return out


def fewest(free, start, target):
    waiting = collections.deque([start])
    steps = 0
    while waiting:
        here = waiting.popleft()
        steps += 1
        for nxt in neighbours(here):
            if nxt == target:
                return steps
            if nxt in free:
                free.remove(nxt)
                waiting.append(nxt)


for board in range(int(input())):
    height = int(input().split()[0])
    free = set()
    for y in range(height):
        for x, ch in enumerate(input()):
            if ch == ".":
                free.add((y, x))
            if ch == "S":
                start = (y, x)
            if ch == "T":
                target = (y, x)
    print(fewest(free, start, target))
