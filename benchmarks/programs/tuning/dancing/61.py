import sys

results = []
for text in sys.stdin.readlines():
    text = text.strip()
    if text == "":
        break
    side = int(text[0])
    who = text[-1]
    match who:
        case "R":
            answer = side
        case "B":
            answer = side
        case "N":
            answer = 1 + (side >= 3)
        case _:
            answer = 1 + 3 * (side >= 2)
    results.append(str(answer))
print("\n".join(results))
