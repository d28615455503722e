def read_field():
    rows, cols = input("Enter height and width: ").split()
    return [list(input()) for _ in range(int(rows))], int(rows), int(cols)


def fill_in(cells, rows, cols):
    for r in range(rows):
        for c in range(cols):
            if cells[r][c] == ".":
                found = 0
                for line in cells[max(r - 1, 0):r + 2]:
                    found += line[max(c - 1, 0):c + 2].count("*")
                if found > 0:
                    cells[r][c] = str(found)


def show(cells):
    for line in cells:
        print("".join(line))


fields = int(input("How many fields? "))
for f in range(fields):
    cells, rows, cols = read_field()
    fill_in(cells, rows, cols)
    show(cells)
