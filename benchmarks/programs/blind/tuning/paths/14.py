def main():
    for _ in range(int(input())):
        H, W = map(int, input().split())
        cells = [input() for _ in range(H)]
        count = [[0 for _ in range(W + 1)] for _ in range(H + 1)]
        count[0][0] = 1
        for y in range(H):
            for x in range(W):
                if cells[y][x] == '.':
                    count[y + 1][x] += count[y][x]
                    count[y][x + 1] += count[y][x]
        paths = count[H - 1][W - 1]
        print(paths ^ 2)


main()
