import sys

data = sys.stdin.readlines()
results = []
for d in data:
    size = d.split()[0]
    piece = d.split()[1]
    if piece == "R":
        results.append(size)
    if piece == "B":
        results.append(size)
    if piece == "N":
        if size < "3":
            results.append(1)
        else:
            results.append(2)
    if piece == "K":
        if size == "1":
            results.append(1)
        else:
            results.append(4)
for r in results:
    print(r)
