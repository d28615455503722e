biggest = 0
while True:
    size = int(input())
    if size == -1:
        break
    island = [list(input().strip()) for _ in range(size)]
    me = input().strip()
    people = []
    for y in range(size):
        for x in range(size):
            if island[y][x] == me:
                people.append((y, x))
    for y1, x1 in people:
        for y2, x2 in reversed(people):
            if y2 < y1:
                break
            dy = y2 - y1
            dx = x2 - x1
            if dy * dy + dx * dx <= biggest:
                continue
            for turn in (1, -1):
                ya, xa = y1 + turn * dx, x1 - turn * dy
                yb, xb = y2 + turn * dx, x2 - turn * dy
                if ya < 0 or xa < 0 or yb < 0 or xb < 0:
                    continue
                try:
                    first = island[ya][xa]
                    second = island[yb][xb]
                except IndexError:
                    continue
                if first == me and second == "*":
                    biggest = dy * dy + dx * dx
                elif second == me and first == "*":
                    biggest = dy * dy + dx * dx
    print(biggest)
