x_won = False
o_won = False
count = int(input())

for board_no in range(count):
    rows, cols = input().split()
    cells = {}
    for y in range(int(rows)):
        line = input()
        for x in range(int(cols)):
            cells[x, y] = line[x]

    for x, y in cells:
        for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)):
            word = ""
            for step in range(4):
                word += cells.get((x + dx * step, y + dy * step), ".")
            if word == "XXXX":
                x_won = True
            if word == "OOOO":
                o_won = True

    if x_won and o_won:
        print("both")
    elif o_won:
        print("O")
    elif x_won:
        print("X")
    else:
        print("nobody")
