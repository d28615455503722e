answers = []
text = input()
while text != "":
    size = int(text.split(" ")[0])
    piece = text.split(" ")[1]
    if piece == "K":
        answers.append(4 if size > 1 else 1)
    elif piece == "R" or "B":
        answers.append(size)
    elif size <= 2:
        answers.append(1)
    else:
        answers.append(2)
    text = input()

for a in answers:
    print(a)
