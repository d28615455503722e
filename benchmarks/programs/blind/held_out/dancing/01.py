import sys

for line in sys.stdin:
    s, p = line.split()
    s = int(s)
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
    else:
        print(s)
