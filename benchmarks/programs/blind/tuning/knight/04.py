def ripple(board):
    wave = [(0, 0)]
    seen = set(wave)
    moves = 0
    while wave:
        next_wave = []
        for y, x in wave:
            if board[y][x] == "T":
                return moves
            for a in range(y - 2, y + 3):
                for b in range(x - 2, x + 3):
                    if abs(a - y) * abs(b - x) != 2:
                        continue
                    if a not in range(len(board)) or b not in range(len(board[0])):
                        continue
                    if board[a][b] != "#" and (a, b) not in seen:
                        seen.add((a, b))
                        next_wave.append((a, b))
        wave = next_wave
        moves += 1


how_many = int(input())
for i in range(how_many):
    first = input().split()
    board = []
    for j in range(int(first[0])):
        board.append(input())
    print(ripple(board))
