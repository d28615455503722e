def paint(start_row, start_col):
    todo = [[start_row, start_col]]
    size = 0
    while len(todo) > 0:
        row, col = todo.pop()
        painted[row][col] = True
        size += 1
        for nr, nc in [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]]:
            if 0 <= nr < height and 0 <= nc < width:
                if picture[nr][nc] == "#" and not painted[nr][nc]:
                    todo.append([nr, nc])
    return size


for test in range(int(input())):
    height, width = map(int, input().split())
    picture = []
    painted = []
    for i in range(height):
        picture.append(input())
        painted.append([False] * width)
    number = 0
    largest = 0
    for i in range(height):
        for j in range(width):
            if picture[i][j] == "#" and not painted[i][j]:
                number += 1
                s = paint(i, j)
                if s > largest:
                    largest = s
    print(str(number) + " " + str(largest))
