import sys

SMALL = {
    1: {"K": 1, "N": 1, "B": 1, "R": 1},
    2: {"K": 4, "N": 2, "B": 2, "R": 2},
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
    elif letter == "K":
        ans = 4
    elif letter == "N":
        ans = 2
    elif letter == "B":
        ans = 2
    else:
        ans = n
    answers.append(ans)
for ans in answers:
    print(ans)
