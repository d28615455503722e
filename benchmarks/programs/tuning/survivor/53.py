import sys

lines = [x.strip() for x in sys.stdin if x.strip()]
p = 0
biggest = 0
while int(lines[p]) != -1:
    n = int(lines[p])
    me = lines[p + n + 1]
    # 1 for a student, 10 for a free cell
    worth = {"k": 100, "d": 100, "*": 10}
    worth[me] = 1
    v = [[worth[ch] for ch in row] for row in lines[p + 1:p + n + 1]]
    p += n + 2
    for s in range(1, n):
        for i in range(n - s):
            for j in range(n - s):
                total = v[i][j] + v[i + s][j] + v[i][j + s] + v[i + s][j + s]
                if total == 13:
                    biggest = max(biggest, s * s)
    for a in range(n - 1, 0, -1):
        for b in range(n - a - 1, 0, -1):
            if a * a + b * b <= biggest:
                break
            for i in range(n - a - b):
                corners = zip(v[i][b:], v[i + a], v[i + a + b][a:], v[i + b][a + b:])
                if 13 in map(sum, corners):
                    biggest = a * a + b * b
                    break
    print(biggest)
