n = int(input())
for case in range(n):
    height = int(input().split()[0])
    matrix = []
    for r in range(height):
        matrix.append(input().split())

    out = []
    while matrix:
        out += matrix.pop(0)
        for row in matrix:
            out.append(row.pop())
        if matrix:
            out += reversed(matrix.pop())
        for row in reversed(matrix):
            out.append(row.pop(0))

    for value in out:
        print(value, end=" ")
    print()
