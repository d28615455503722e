def spiral(m):
    out = []
    while len(m) > 0:
        out += m.pop(0)
        for row in m:
            out.append(row.pop())
        if len(m) > 0:
            last = m.pop()
            last.reverse()
            out += last
        for row in m:
            out.append(row.pop(0))
    return out


n = int(input())
for i in range(n):
    size = input().split()
    matrix = []
    for j in range(int(size[0])):
        matrix.append(list(map(int, input().split())))
    print(*spiral(matrix))
