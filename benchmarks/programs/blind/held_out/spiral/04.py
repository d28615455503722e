T = int(input())
for case in range(T):
    H, W = map(int, input().split())
    A = []
    for y in range(H):
        A.append(input().split())
    line = ""
    for k in range(min(H, W) // 2):
        for x in range(k, W - 1 - k):
            line += A[k][x] + " "
        for y in range(k, H - 1 - k):
            line += A[y][W - 1 - k] + " "
        for x in range(W - 1 - k, k, -1):
            line += A[H - 1 - k][x] + " "
        for y in range(H - 1 - k, k, -1):
            line += A[y][k] + " "
    if H % 2 == 1 and W % 2 == 1:
        line += A[H // 2][W // 2]
    print(line)
