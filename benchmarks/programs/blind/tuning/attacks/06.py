n = int(input())
while n > 0:
    size = input().split()
    names = []
    xs = []
    ys = []
    for y in range(int(size[0])):
        line = input()
        for x in range(int(size[1])):
            if line[x] != ".":
                names.append(line[x])
                xs.append(x)
                ys.append(y)

    safe = [1] * len(names)
    for a in range(len(names)):
        for b in range(len(names)):
            if a == b:
                continue
            dx = xs[a] - xs[b]
            dy = ys[a] - ys[b]
            if names[a] == "R" or names[a] == "Q":
                if dx == 0 or dy == 0:
                    safe[b] = 0
            if names[a] == "B" or names[a] == "Q":
                if dx == dy:
                    safe[b] = 0
            if names[a] == "K":
                if abs(dx) < 2 and abs(dy) < 2:
                    safe[b] = 0
            if names[a] == "N":
                if abs(dx) == 1 and abs(dy) == 2 or abs(dx) == 2 and abs(dy) == 1:
                    safe[b] = 0
    print(sum(safe))
    n = n - 1
