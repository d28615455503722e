for field in range(int(input())):
    height, width = map(int, input().split())
    answer = []
    bombs = []
    for y in range(height):
        line = input()
        answer.append(["*" if ch == "*" else 0 for ch in line])
        bombs += [(y, x) for x in range(width) if line[x] == "*"]

    for y, x in bombs:
        for ny in (y - 1, y, y + 1):
            for nx in (x - 1, x, x + 1):
                if (ny, nx) == (y, x):
                    continue
                if 0 <= ny < height and 0 <= nx < width:
                    answer[ny][nx] += 1

    for line in answer:
        print("".join(map(str, line)))
