"""Gives the bishop two teams, one for each colour of a chessboard."""

while True:
    try:
        s, p = input().split()
    except EOFError:
        break
    s = int(s)
    if s == 1:
        answer = 1
    elif p == "R":
        answer = s
    elif p == "B":
        answer = 2
    elif p == "K":
        answer = 4
    else:
        answer = 2 if s > 2 else 1
    print(answer)
