n = int(input())
for k in range(n):
    a = input().split()
    h = int(a[0])
    w = int(a[1])
    m = []
    for i in range(h):
        m.append(input())
    for i in range(h):
        s = ''
        for j in range(w):
            if m[i][j] == '*':
                s = s + '*'
                continue
            c = 0
            if i > 0 and j > 0 and m[i-1][j-1] == '*':
                c += 1
            if i > 0 and m[i-1][j] == '*':
                c += 1
            if i > 0 and j < w-1 and m[i-1][j+1] == '*':
                c += 1
            if j > 0 and m[i][j-1] == '*':
                c += 1
            if j < w-1 and m[i][j+1] == '*':
                c += 1
            if i < h-1 and j < w-1 and m[i+1][j-1] == '*':
                c += 1
            if i < h-1 and m[i+1][j] == '*':
                c += 1
            if i < h-1 and j < w-1 and m[i+1][j+1] == '*':
                c += 1
            s = s + str(c)
        print(s)
