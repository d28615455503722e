from sys import stdin

floors = [x.split() for x in stdin.readlines()]

for f in floors:
    S = f[0]
    P = f[1]
    if S == 1:
        result = 1
    elif P == "N" and S == 2:
        result = 1
    elif P == "N":
        result = 2
    elif P == "B":
        result = 2
    elif P == "K":
        result = 4
    else:
        result = S
    print(result)
