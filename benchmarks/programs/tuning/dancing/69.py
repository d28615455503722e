import sys

KNIGHT = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
KING = [(a, b) for a in range(-2, 3) for b in range(-2, 3)]


def colour(n, moves):
    # the pattern repeats, so a corner of the floor is enough
    team = {}
    cells = [(r, c) for r in range(n) for c in range(n)]
    if moves is KNIGHT:
        cells.sort(key=lambda cell: sum(cell) % 2)
    for r, c in cells:
        used = {team.get((r + a, c + b)) for a, b in moves}
        k = 1
        while k in used:
            k += 1
        team[r, c] = k
    return max(team.values())


for row in [sys.stdin.readline()]:
    s, p = row.split()
    s = int(s)
    if p == "K":
        print(colour(min(s, 4), KING))
    elif p == "N":
        print(colour(min(s, 4), KNIGHT))
    else:
        print(s)
