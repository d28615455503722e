import sys

for line in sys.stdin:
    parts = line.split()
    if len(parts) < 2:
        continue
    s = int(parts[0])
    p = parts[1]
    if p == "K":
        if s == 1:
            print(1)
        else:
            print(4)
    elif p == "N":
        if s == 1:
            print(1)
        else:
            print(2)
    elif p == "B":
        print(1 if s == 1 else 2)
    else:
        print(s)
