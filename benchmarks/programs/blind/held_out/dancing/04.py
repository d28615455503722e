import sys

def neighbours(piece):
    if piece == "K":
        return [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
    return [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]

def colour(n, piece):
    floor = [[0] * n for _ in range(n)]
    most = 0
    for r in range(n):
        for c in range(n):
            used = []
            for dr, dc in neighbours(piece):
                if 0 <= r + dr < n and 0 <= c + dc < n:
                    used.append(floor[r + dr][c + dc])
            team = 1
            while team in used:
                team += 1
            floor[r][c] = team
            most = max(most, team)
    return most

for row in sys.stdin.read().splitlines():
    n, piece = row.split()
    if piece in "RB":
        print(n)
    else:
        print(colour(int(n), piece))
