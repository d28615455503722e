def read_field():
    h, w = input("Enter height and width: ").split()
    return [input()[:int(w)] for _ in range(int(h))]


def symbol(field, i, j):
    if field[i][j] == "*":
        return "*"
    near = 0
    for row in field[max(i - 1, 0):i + 2]:
        near += row[max(j - 1, 0):j + 2].count("*")
    return str(near)


def show(field):
    for i in range(len(field)):
        print("".join(symbol(field, i, j) for j in range(len(field[i]))))


amount = int(input("How many fields? "))
for _ in range(amount):
    show(read_field())
