def go():
    N = int(input())
    if N < 0:
        return False
    G = [input() for k in range(N)]
    turn = input().strip()
    people = []
    for r in range(N):
        for c in range(N):
            if G[r][c] == turn:
                people.append((r, c))
    ans = 0
    for r1, c1 in people:
        for r2, c2 in people:
            down = r2 - r1
            across = c2 - c1
            area = down * down + across * across
            if area <= ans:
                continue
            r3, c3 = r2 + across, c2 - down
            r4, c4 = r1 + across, c1 - down
            if r3 < N and c3 < N and r4 < N and c4 < N:
                if G[r3][c3] == turn and G[r4][c4] == "*":
                    ans = area
    print(ans)
    return True


more = True
while more:
    more = go()
