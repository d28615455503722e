offsets = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]

tests = int(input())
while tests > 0:
    height, width = map(int, input().split())
    now = []
    for _ in range(height):
        now.append(input())
    later = [["."] * width] * height
    for row in range(height):
        for col in range(width):
            neighbours = 0
            for o in offsets:
                r = row + o[0]
                c = col + o[1]
                if r >= 0 and c >= 0 and r < height and c < width and now[r][c] == "#":
                    neighbours += 1
            if now[row][col] == "#" and 2 <= neighbours <= 3:
                later[row][col] = "#"
            elif now[row][col] == "." and neighbours == 3:
                later[row][col] = "#"
            else:
                later[row][col] = "."
    for line in later:
        print(*line)
    tests -= 1
