import sys

data = sys.stdin.read().split()
p = 1
order = []
for test in range(int(data[0])):
    h = int(data[p])
    w = int(data[p + 1])
    p += 2
    box = []
    for i in range(h):
        box.append(data[p:p + w])
        p += w
    while box:
        order.extend(box[0])
        box = list(zip(*box[1:]))[::-1]
    print(" ".join(order))
