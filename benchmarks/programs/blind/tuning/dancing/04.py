floor = input()
while floor != "":
    parts = floor.split(" ")
    S = int(parts[0])
    P = parts[1]
    if S == 1:
        answer = 1
    elif P == "K":
        answer = 4
    elif P == "R":
        answer = S
    elif P == "B":
        answer = 2
    elif S == 2:
        answer = 1
    else:
        answer = 2
    print(answer)
    floor = input()
