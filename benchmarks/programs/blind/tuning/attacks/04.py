MOVES = {
    "R": [(1, 0), (-1, 0), (0, 1), (0, -1)],
    "B": [(1, 1), (-1, 1), (1, -1), (-1, -1)],
    "N": [(2, 1), (2, -1), (-2, 1), (-2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2)],
}
MOVES["Q"] = MOVES["R"] + MOVES["B"]
MOVES["K"] = MOVES["Q"]


def solve():
    height, width = map(int, input().split())
    pieces = {}
    for y in range(height):
        for x, letter in enumerate(input()):
            if letter != ".":
                pieces[(y, x)] = letter

    in_danger = []
    for (y, x), letter in pieces.items():
        reach = 1 if letter in "KN" else max(height, width)
        for dy, dx in MOVES[letter]:
            for step in range(1, reach + 1):
                spot = (y + dy * step, x + dx * step)
                if spot in pieces:
                    in_danger.append(spot)
                    break
    return len(pieces) - len(in_danger)


boards = int(input())
for _ in range(boards):
    print(solve())
