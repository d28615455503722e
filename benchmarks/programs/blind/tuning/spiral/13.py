TURN = {"right": "down", "down": "left", "left": "up", "up": "right"}
STEP = {"right": (0, 1), "down": (1, 0), "left": (0, -1), "up": (-1, 0)}

n = int(input())
while n > 0:
    n -= 1
    H, W = map(int, input().split())
    todo = {}
    for r in range(H):
        numbers = input().replace(" ", "")
        for c in range(W):
            todo[(r, c)] = numbers[c]
    here = (0, 0)
    facing = "right"
    walk = [todo.pop(here)]
    while todo:
        ahead = (here[0] + STEP[facing][0], here[1] + STEP[facing][1])
        if ahead in todo:
            here = ahead
            walk.append(todo.pop(here))
        else:
            facing = TURN[facing]
    print(" ".join(walk))
