maps = int(input())
for m in range(maps):
    height, width = map(int, input().split())
    land = []
    for i in range(height):
        land.append(input())
    painted = set()
    islands = 0
    biggest = 0
    for i in range(height):
        for j in range(width):
            if land[i][j] == '#' and (i, j) not in painted:
                islands += 1
                todo = [(i, j)]
                size = 1
                while len(todo) > 0:
                    y, x = todo.pop()
                    for ny, nx in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]:
                        if 0 <= ny < height and 0 <= nx < width:
                            if land[ny][nx] == '#' and (ny, nx) not in painted:
                                painted.add((ny, nx))
                                todo.append((ny, nx))
                                size += 1
                if size > biggest:
                    biggest = size
    print(islands, biggest)
