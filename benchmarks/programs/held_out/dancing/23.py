import sys

for line in sys.stdin:
    if not line.strip():
        continue
    s, p = line.split()
    s = int(s)
    if p == "K":
        print(1 if s == 1 else 4)
    elif p == "N":
        print(1 if s <= 2 else 2)
    elif p == "B":
        print(2 * s - 1)
    else:
        print(s)
