def longest(grid, who, r, c, dr, dc):
    best = 0
    streak = 0
    while 0 <= r < len(grid) and 0 <= c < len(grid[r]):
        if grid[r][c] == who:
            streak += 1
            if streak > best:
                best = streak
        elif grid[r][c] != '.':
            streak = 0
        r += dr
        c += dc
    return best


def check():
    height, width = map(int, input().split())
    grid = [input() for i in range(height)]
    winners = []
    for who in 'XO':
        top = 0
        for r in range(height):
            for c in range(width):
                for dr, dc in [(1, 0), (0, 1), (1, 1), (-1, 1)]:
                    top = max(top, longest(grid, who, r, c, dr, dc))
        if top >= 4:
            winners.append(who)
    if not winners:
        return 'nobody'
    if len(winners) > 1:
        return 'both'
    return winners[0]


for i in range(int(input())):
    print(check())
