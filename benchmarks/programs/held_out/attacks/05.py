def first_piece(b, r, c, dr, dc):
    r += dr
    c += dc
    while 0 <= r < len(b) and 0 <= c < len(b[0]):
        if b[r][c] != '.':
            return b[r][c]
        r += dr
        c += dc
    return '.'


def in_danger(b, r, c):
    for dr in (-1, 0, 1):
        for dc in (-1, 0, 1):
            if dr == 0 and dc == 0:
                continue
            found = first_piece(b, r, c, dr, dc)
            if dr == 0 or dc == 0:
                if found in 'RQ':
                    return True
            elif found in 'BQ':
                return True
    for dr in range(-3, 4):
        for dc in range(-3, 4):
            if 0 <= r + dr < len(b) and 0 <= c + dc < len(b[0]):
                other = b[r + dr][c + dc]
                if other == 'N' and abs(dr) + abs(dc) == 3:
                    return True
                if other == 'K' and abs(dr) + abs(dc) == 1:
                    return True
    return False


answers = []
for board_no in range(int(input())):
    h, w = [int(x) for x in input().split()]
    b = [input() for i in range(h)]
    n = 0
    for r in range(h):
        for c in range(w):
            if b[r][c] != '.' and not in_danger(b, r, c):
                n += 1
    answers.append(n)
for n in answers:
    print(n)
