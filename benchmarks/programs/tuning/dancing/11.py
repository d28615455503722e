import sys

KING = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def colour(n, moves):
    team = {}
    for r in range(n):
        for c in range(n):
            used = [team.get((r + a, c + b)) for a, b in moves]
            k = 1
            while k in used:
                k += 1
            team[r, c] = k
    return max(team.values())


out = []
for row in sys.stdin.readline().strip().splitlines():
    n = int(row.split()[0])
    letter = row.split()[1]
    if letter in "RB":
        out.append(n)
    elif letter == "K":
        out.append(colour(min(n, 6), KING))
    else:
        out.append(1 if n < 3 else 2)
print("\n".join(map(str, out)))
