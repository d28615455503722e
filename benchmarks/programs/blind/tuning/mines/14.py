ground = []


def mine(y, x):
    if y < 0 or x < 0 or y >= h or x >= w:
        return 0
    if ground[y][x] == "*":
        return 1
    return 0


tests = int(input())
done = 0
while done < tests:
    h, w = map(int, input().split())
    for y in range(h):
        ground.append(input())
    for y in range(h):
        for x in range(w):
            if mine(y, x):
                print("*", end="")
            else:
                print(mine(y - 1, x) + mine(y + 1, x) + mine(y, x - 1) + mine(y, x + 1), end="")
        print()
    done += 1
