for f in range(int(input())):
    rows, cols = map(int, input().split())
    numbers = [[0] * cols] * rows
    bombs = []
    for y in range(rows):
        s = input()
        for x in range(cols):
            if s[x] == '*':
                bombs.append((y, x))

    for y, x in bombs:
        for yy in range(y - 1, y + 2):
            for xx in range(x - 1, x + 2):
                if 0 <= yy < rows and 0 <= xx < cols:
                    numbers[yy][xx] += 1

    for y in range(rows):
        for x in range(cols):
            if (y, x) in bombs:
                print('*', end='')
            else:
                print(numbers[y][x], end='')
        print()
