def mines_near(field, row, col):
    total = 0
    for dr in range(-1, 1):
        for dc in range(-1, 1):
            r = row + dr
            c = col + dc
            if 0 <= r < len(field) and 0 <= c < len(field[0]) and field[r][c] == "*":
                total += 1
    return total


t = int(input())
for _ in range(t):
    h, w = map(int, input().split())
    field = [input() for _ in range(h)]
    for row in range(h):
        text = ""
        for col in range(w):
            if field[row][col] == "*":
                text += "*"
            else:
                text += str(mines_near(field, row, col))
        print(text)
