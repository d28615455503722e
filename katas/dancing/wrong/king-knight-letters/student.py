"""Reads K as the knight and N as the king."""

import sys

KNIGHT = "K"
KING = "N"

results = []
for line in sys.stdin:
    parts = line.split()
    size = int(parts[0])
    teams = size
    if parts[1] == KNIGHT:
        teams = 2 if size >= 3 else 1
    if parts[1] == KING:
        teams = 4 if size >= 2 else 1
    results.append(teams)

for teams in results:
    print(teams)
