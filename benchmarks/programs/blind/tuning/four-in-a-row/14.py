def has_line(p):
    for a in range(H):
        for b in range(W):
            for v in vectors:
                end_a = a + 3 * v[0]
                end_b = b + 3 * v[1]
                if end_a in range(H) and end_b in range(W):
                    if all(field[a + s * v[0]][b + s * v[1]] == p for s in range(4)):
                        return True
    return False


vectors = [[0, 1], [1, 1], [1, 0], [1, -1]]
T = int(input())
while T:
    T -= 1
    H, W = list(map(int, input().split()))
    field = [input() for _ in range(H)]
    score = 0
    if H >= 4 and W >= 4:
        if has_line("X"):
            score += 1
        if has_line("O"):
            score += 2
    print(["Nobody", "X", "O", "both"][score])
