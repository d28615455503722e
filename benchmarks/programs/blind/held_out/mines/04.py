directions = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]

def solve():
    height, width = map(int, input().split())
    board = [list(input()) for i in range(height)]
    for row in range(height):
        for col in range(width):
            if board[row][col] == ".":
                mines = 0
                for d in directions:
                    new_row = row + d[0]
                    new_col = col + d[1]
                    if 0 < new_row < height and 0 < new_col < width:
                        if board[new_row][new_col] == "*":
                            mines = mines + 1
                board[row][col] = str(mines)
    for row in board:
        print("".join(row))
    print()

for test in range(int(input())):
    solve()
