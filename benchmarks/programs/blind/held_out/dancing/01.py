import sys

for line in sys.stdin:
    s, p = line.split()
    s = int(s)
    if p == "R" or p == "B":
        print(s)
    elif p == "K":
        if s == 1:
            print(1)
        else:
            print(4)
    else:
        if s == 2:
            print(1)
        else:
            print(2)
