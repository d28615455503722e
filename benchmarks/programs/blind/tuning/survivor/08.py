def cell(y, x):
    if y in range(n) and x in range(n):
        return camp[int(y)][int(x)]
    return ""


answers = []
line = input()
while line != "-1":
    n = int(line)
    camp = [input() for row in range(n)]
    tribe = input()
    team = [(y, x) for y in range(n) for x in range(n) if camp[y][x] == "k"]
    top = 0
    # two students as opposite corners
    for i in range(len(team)):
        y1, x1 = team[i]
        for y2, x2 in team[:i]:
            size = ((y1 - y2) ** 2 + (x1 - x2) ** 2) / 2
            if size > top and (y1 + x1 + y2 + x2) % 2 == 0:
                one = cell((y1 + y2 + x1 - x2) // 2, (x1 + x2 - y1 + y2) // 2)
                two = cell((y1 + y2 - x1 + x2) // 2, (x1 + x2 + y1 - y2) // 2)
                if one + two in ("k*", "*k"):
                    top = size
    answers.append(top)
    line = input()

for a in answers:
    print(a)
