"""Swaps attacker and target, and so counts the pieces that attack nobody."""


def attacks(attacker, target):
    kind, r, c = attacker
    dr, dc = target[1] - r, target[2] - c
    steps = max(abs(dr), abs(dc))
    if kind == "K":
        return steps == 1
    if kind == "N":
        return dr * dr + dc * dc == 5
    if (kind != "B" and dr * dc == 0) or (kind != "R" and abs(dr) == abs(dc)):
        path = [rows[r + i * dr // steps][c + i * dc // steps] for i in range(1, steps)]
        return path.count(".") == len(path)
    return False


def is_safe(piece):
    return not any(attacks(piece, other) for other in pieces if other != piece)


for _ in range(int(input())):
    h, w = map(int, input().split())
    rows = []
    pieces = []
    for r in range(h):
        rows.append(input())
        for c in range(w):
            if rows[r][c] != ".":
                pieces.append((rows[r][c], r, c))
    print(sum(1 for piece in pieces if is_safe(piece)))
