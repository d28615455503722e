offsets = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
answer = []

for k in range(int(input())):
    R, C = map(int, input().split())
    old = [[1 if ch == '#' else 0 for ch in input()] for r in range(R)]
    for r in range(R):
        row = []
        for c in range(C):
            s = sum(old[(r + a) % R][(c + b) % C] for a, b in offsets)
            lives = s == 3 or (old[r][c] == 1 and s == 2)
            row.append('#' if lives else '.')
        answer.append(''.join(row))

print('\n'.join(answer))
