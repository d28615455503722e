tests = int(input())
while tests > 0:
    tests -= 1
    posts = int(input())
    firstx, firsty = map(int, input().split())
    oldx, oldy = firstx, firsty
    shoelace = 0
    around = 0
    for p in range(posts - 1):
        newx, newy = map(int, input().split())
        shoelace += oldx * newy - newx * oldy
        around += ((newx - oldx) ** 2 + (newy - oldy) ** 2) ** 1/2
        oldx, oldy = newx, newy
    shoelace += oldx * firsty - firstx * oldy
    around += ((firstx - oldx) ** 2 + (firsty - oldy) ** 2) ** 1/2
    print(f"{shoelace / 2:.6f} {around:.6f}")
