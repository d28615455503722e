for row in input().strip().splitlines():
    parts = row.split()
    S = int(parts[0])
    P = parts[1]
    answer = S
    if P == "K" and S > 1:
        answer = 9
    if P == "N":
        if S < 3:
            answer = 1
        else:
            answer = 2
    print(answer)
