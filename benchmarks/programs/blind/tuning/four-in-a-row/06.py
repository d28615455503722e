def check(player):
    for start_y in range(H):
        for start_x in range(W):
            for step_y, step_x in [[0, 1], [1, 0], [1, 1], [-1, 1]]:
                y = start_y
                x = start_x
                streak = 0
                while y >= 0 and y < H and x < W:
                    if field[y][x] == player:
                        streak = streak + 1
                    elif field[y][x] != ".":
                        streak = 0
                    if streak == 4:
                        return 1
                    y = y + step_y
                    x = x + step_x
    return 0


words = ["nobody", "X", "O", "both"]
T = int(input())
for number in range(T):
    H, W = map(int, input().split())
    field = []
    while len(field) < H:
        field.append(input())
    print(words[check("X") + 2 * check("O")])
