n = int(input())
bombs = set()

for case in range(n):
    a, b = input().split()
    a = int(a)
    b = int(b)
    for i in range(a):
        s = input()
        for j in range(b):
            if s[j] == "*":
                bombs.add((i, j))

    for i in range(a):
        answer = ""
        for j in range(b):
            if (i, j) in bombs:
                answer = answer + "*"
                continue
            near = 0
            for p in bombs:
                if abs(p[0] - i) <= 1 and abs(p[1] - j) <= 1:
                    near += 1
            answer = answer + str(near)
        print(answer)
