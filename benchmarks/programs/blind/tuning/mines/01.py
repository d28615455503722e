def count_mines(field, row, col):
    mines = 0
    for dr in (-1, 0, 1):
        for dc in (-1, 0, 1):
            try:
                if field[row + dr][col + dc] == "*":
                    mines += 1
            except IndexError:
                pass
    return mines


t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    field = [input() for _ in range(h)]
    for row in range(h):
        line = ""
        for col in range(w):
            if field[row][col] == "*":
                line += "*"
            else:
                line += str(count_mines(field, row, col))
        print(line)
