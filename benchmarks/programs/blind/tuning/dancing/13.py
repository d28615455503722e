import sys

MOVES = {
    "K": [(-1, -1), (-1, 0), (-1, 1), (0, -1)],
    "N": [(-2, -1), (-2, 1), (-1, -2), (-1, 2)],
}


def colour(s, piece):
    floor = [[0] * s for _ in range(s)]
    most = 0
    for r in range(s):
        for c in range(s):
            used = set()
            for dr, dc in MOVES[piece]:
                if r + dr >= 0 and 0 <= c + dc < s:
                    used.add(floor[r + dr][c + dc])
            team = 1
            while team in used:
                team += 1
            floor[r][c] = team
            most = max(most, team)
    return most


for entry in sys.stdin:
    number, piece = entry.split()
    if piece in MOVES:
        print(colour(int(number), piece))
    else:
        print(number)
