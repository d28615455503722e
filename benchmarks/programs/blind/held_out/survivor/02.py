def biggest(board, who):
    size = len(board)
    people = []
    for y in range(size):
        for x in range(size):
            if board[y][x] == who:
                people.append((y, x))
    answer = 0
    for y1, x1 in people:
        for y2, x2 in people:
            dy = y2 - y1
            dx = x2 - x1
            area = dy * dy + dx * dx
            if area <= answer:
                continue
            try:
                if board[y2 + dx][x2 - dy] == who and board[y1 + dx][x1 - dy] == '*':
                    answer = area
            except IndexError:
                continue
    return answer


size = int(input())
while size != -1:
    board = []
    for i in range(size):
        board.append(input().strip())
    who = input().strip()
    print(biggest(board, who))
    size = int(input())
