import sys

for line in sys.stdin:
    if line.strip() == "":
        continue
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
    elif p == "B":
        print(s)
    else:
        print(s)
