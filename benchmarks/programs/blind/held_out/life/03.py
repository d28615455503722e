def step(old, h, w):
    result = []
    for y in range(h):
        line = []
        for x in range(w):
            near = 0
            for row in old[max(0, y - 1):y + 2]:
                near += row[max(0, x - 1):x + 2].count('#')
            if old[y][x] == '#':
                line.append('#' if near in (2, 3) else '.')
            else:
                line.append('#' if near == 3 else '.')
        result.append(''.join(line))
    return result


for k in range(int(input())):
    h, w = [int(n) for n in input().split()]
    old = [input().strip() for y in range(h)]
    print('\n'.join(step(old, h, w)))
