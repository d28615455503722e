count = int(input())
for number in range(count):
    height = int(input().split()[0])
    rows = [input().split() for r in range(height)]
    answer = []
    while rows:
        answer += rows.pop(0)
        for row in rows:
            answer.append(row.pop())
        if rows:
            answer += rows.pop()[::-1]
        for row in rows:
            answer.append(row.pop(0))
    print(' '.join(answer))
