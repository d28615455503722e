grids = int(input())
for g in range(grids):
    size = input().split()
    rows = int(size[0])
    cols = int(size[1])
    cells = []
    for i in range(rows):
        cells.append(input())
    for i in range(rows):
        out = ""
        for j in range(cols):
            alive = 0
            for a in [-1, 0, 1]:
                for b in [-1, 0, 1]:
                    if a == 0 and b == 0:
                        continue
                    if i + a < rows and j + b < cols:
                        if cells[i + a][j + b] == "#":
                            alive = alive + 1
            if alive == 3:
                out = out + "#"
            elif alive == 2:
                out = out + cells[i][j]
            else:
                out = out + "."
        print(out)
    print()
