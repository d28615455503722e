boards = int(input())
for b in range(boards):
    n = int(input())
    rows = []
    for i in range(n):
        rows.append(input())
    answer = []
    for i in range(n):
        for j in range(n):
            good = rows[i][j] != "#"
            for k in range(len(answer)):
                if answer[k] == j or abs(answer[k] - j) == abs(k - i):
                    good = False
            if good:
                answer.append(j)
                break
    if len(answer) < n:
        print("impossible")
    else:
        text = ""
        for j in answer:
            text = text + str(j + 1) + " "
        print(text.strip())
