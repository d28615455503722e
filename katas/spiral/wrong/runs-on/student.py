def ring(k):
    for j in range(k, w - k):
        print(a[k][j], end=" ")
    for i in range(k + 1, h - k):
        print(a[i][w - 1 - k], end=" ")
    if h - 2 * k > 1:
        for j in range(w - 2 - k, k - 1, -1):
            print(a[h - 1 - k][j], end=" ")
    if w - 2 * k > 1:
        for i in range(h - 2 - k, k, -1):
            print(a[i][k], end=" ")


for case in range(int(input())):
    h, w = map(int, input().split())
    a = [input().split() for i in range(h)]
    for k in range((h + 1) // 2):
        ring(k)
    print()
