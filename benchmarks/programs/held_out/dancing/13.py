import sys

for line in sys.stdin:
    if not line.strip():
        continue
    s, p = line.split()
    s = int(s)
    if p == "K":
        print(4)
    elif p == "N":
        print(1 if s <= 2 else 2)
    elif p == "B":
        print(s)
    else:
        print(s)
