num = int(input())
answers = []
for town in range(num):
    height, width = input().split()
    height = int(height)
    width = int(width)
    counts = [0] * width
    counts[0] = 1
    for r in range(height):
        line = input()
        for c in range(width):
            if line[c] == "#":
                counts[c] = 0
            elif c > 0:
                counts[c] += counts[c - 1]
    to_market = counts[-1]
    to_home = counts[-1]
    answers.append(to_market + to_home)

for a in answers:
    print(a)
