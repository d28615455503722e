def unwind(matrix):
    if len(matrix) == 0:
        return []
    rest = [list(column) for column in zip(*matrix[1:])]
    return matrix[0] + unwind(rest)


grids = int(input())
for _ in range(grids):
    rows, columns = input().split()
    matrix = []
    for _ in range(int(rows)):
        matrix.append(input().split())
    order = unwind(matrix)
print(" ".join(order))
