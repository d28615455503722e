fields = int(input())
while fields != 0:
    posts = int(input())
    X = []
    Y = []
    for p in range(posts):
        line = input().split()
        X.append(float(line[0]))
        Y.append(float(line[1]))
    X.append(X[0])
    Y.append(Y[0])
    A = 0
    P = 0
    for p in range(posts):
        A = A + X[p] * Y[p+1] - X[p+1] * Y[p]
        P = P + ((X[p+1] - X[p])**2 + (Y[p+1] - Y[p])**2)**0.5
    A = A / 2
    P = round(P, 2)
    print(A, P)
    fields = fields - 1
