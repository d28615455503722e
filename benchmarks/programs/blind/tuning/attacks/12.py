def in_danger(b, y, x):
    H = len(b)
    W = len(b[0])
    for dy in range(-2, 3):
        for dx in range(-2, 3):
            if 0 <= y + dy < H and 0 <= x + dx < W:
                other = b[y + dy][x + dx]
                if other == 'N' and abs(dy * dx) == 2:
                    return True
                if other == 'K' and max(abs(dy), abs(dx)) == 1:
                    return True
    for dy in (-1, 0, 1):
        for dx in (-1, 0, 1):
            if dy == 0 and dx == 0:
                continue
            enemies = 'RQ' if dy == 0 or dx == 0 else 'BQ'
            for k in range(1, 12):
                yy = y + k * dy
                xx = x + k * dx
                if yy < 0 or xx < 0 or yy >= H or xx >= W:
                    break
                if b[yy][xx] in enemies:
                    return True
                if b[yy][xx] in 'RBQ':
                    break
    return False


def main():
    n = int(input())
    while n > 0:
        size = input().split()
        b = [input().strip() for _ in range(int(size[0]))]
        ok = 0
        for y in range(len(b)):
            for x in range(len(b[y])):
                if b[y][x] != '.' and not in_danger(b, y, x):
                    ok += 1
        print(ok)
        n -= 1


main()
