import sys

words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    h = int(next(words))
    w = int(next(words))
    grid = [next(words) for _ in range(h)]
    stars = {(i, j) for i in range(h) for j in range(w) if grid[i][j] == '*'}
    for i in range(h):
        out = []
        near = 0
        for j in range(w):
            if (i, j) in stars:
                out.append('*')
            else:
                for p in range(i - 1, i + 2):
                    for q in range(j - 1, j + 2):
                        if (p, q) in stars:
                            near += 1
                out.append(str(near))
        print(''.join(out))
