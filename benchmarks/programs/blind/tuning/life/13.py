T = int(input())
for case in range(T):
    H, W = map(int, input().split())
    living = set()
    for a in range(H):
        text = input()
        for b in range(W):
            if text[b] == "#":
                living.add((a, b))

    tally = {}
    for a, b in living:
        for spot in [(a-1, b-1), (a-1, b), (a-1, b+1), (a, b-1),
                     (a, b+1), (a+1, b-1), (a+1, b), (a+1, b+1)]:
            tally[spot] = tally.get(spot, 0) + 1

    for spot in tally:
        if tally[spot] == 3:
            living.add(spot)
        elif tally[spot] != 2:
            living.discard(spot)

    for a in range(H):
        print("".join("#" if (a, b) in living else "." for b in range(W)))
