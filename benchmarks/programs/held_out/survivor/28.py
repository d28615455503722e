out = []
while 1:
    N = int(input())
    if N == -1: break
    A = [input() for _ in range(N)]
    T = input()
    top = 0
    for p in range(N - 1, 0, -1):
        for q in range(N - 1 - p, -1, -1):
            if p*p + q*q <= top: break
            for i in range(N - p - q):
                for j in range(q, N - p):
                    s = A[i][j] + A[i+q][j+p] + A[i+p+q][j+p-q] + A[i+p][j-q]
                    if '*' in s and s.count(T) >= 2 and s.count(T) + s.count('*') == 4:
                        top = p*p + q*q
    out.append(top)
print(*out, sep='\n')
