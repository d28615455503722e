def targets(b, r, c):
    found = []
    piece = b[r][c]
    if piece == "N":
        for dr in (-2, -1, 1, 2):
            for dc in (-2, -1, 1, 2):
                if abs(dr) != abs(dc):
                    y, x = r + dr, c + dc
                    if 0 <= y < len(b) and 0 <= x < len(b[0]) and b[y][x] != ".":
                        found.append((y, x))
        return found
    for dr in (-1, 0, 1):
        for dc in (-1, 0, 1):
            if dr == 0 and dc == 0:
                continue
            if piece == "R" and dr != 0 and dc != 0:
                continue
            if piece == "B" and (dr == 0 or dc == 0):
                continue
            reach = 1 if piece == "K" else 12
            for k in range(1, reach + 1):
                y, x = r + dr * k, c + dc * k
                if y < 0 or x < 0 or y >= len(b) or x >= len(b[0]):
                    break
                if b[y][x] != ".":
                    found.append((y, x))
                    break
    return found


def main():
    t = int(input())
    while t > 0:
        h, w = map(int, input().split())
        b = [input().strip() for _ in range(h)]
        count = 0
        attacked = []
        for r in range(h):
            for c in range(w):
                if b[r][c] != ".":
                    count += 1
                    attacked += targets(b, r, c)
        print(count - len(attacked))
        t -= 1


main()
