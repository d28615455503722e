line = input()
while line != "":
    words = line.split(" ")
    S = int(words[0])
    P = words[1]
    if S == 1:
        answer = 1
    elif P == "R":
        answer = S
    elif P == "B":
        answer = S
    elif P == "K":
        answer = 4
    elif S <= 3:
        answer = 1
    else:
        answer = 2
    print(answer)
    line = input()
