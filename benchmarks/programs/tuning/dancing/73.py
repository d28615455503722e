import sys

for line in sys.stdin:
    parts = line.split()
    if len(parts) < 2:
        continue
    s = int(parts[0])
    p = parts[1]
    if p == "K":
        print(4)
    elif p == "N":
        if s <= 2:
            print(1)
        else:
            print(2)
    elif p == "B":
        print(s)
    else:
        print(s)
