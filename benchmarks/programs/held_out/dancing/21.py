import sys

data = sys.stdin.read().split()
i = 0
while i < len(data):
    side = data[i]
    letter = data[i + 1]
    i += 2
    match letter:
        case "R" | "B":
            res = side
        case "K":
            res = 1 if side == "1" else 4
        case "N":
            res = 1 if side < "3" else 2
    print(res)
