import sys

SMALL = {
    1: {"K": 1, "N": 1, "B": 1, "R": 1},
    2: {"K": 4, "N": 1, "B": 2, "R": 2},
    3: {"K": 4, "N": 2, "B": 3, "R": 3},
}

answers = []
for row in sys.stdin.readlines():
    parts = row.split()
    if len(parts) < 2:
        continue
    n = int(parts[0])
    letter = parts[1]
    if n in SMALL:
        ans = SMALL[n][letter]
    elif letter == "N":
        ans = 4
    elif letter == "K":
        ans = 2
    elif letter == "B":
        ans = n
    else:
        ans = n
    answers.append(ans)
for ans in answers:
    print(ans)
