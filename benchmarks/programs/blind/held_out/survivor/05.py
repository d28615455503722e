def cell(r, c):
    if r < 0 or c < 0 or r >= size or c >= size:
        return "x"
    return field[r][c]

largest = 0
size = int(input())
while size != -1:
    field = [input() for x in range(size)]
    team = input()
    spots = []
    for r in range(size):
        for c in range(size):
            if field[r][c] == team:
                spots.append((r, c))
    for r1, c1 in spots:
        for r2, c2 in spots:
            down = r2 - r1
            across = c2 - c1
            if down ** 2 + across ** 2 > largest:
                third = cell(r1 + across, c1 - down)
                fourth = cell(r2 + across, c2 - down)
                if third == team and fourth != team and fourth != "x":
                    largest = down ** 2 + across ** 2
    print(largest)
    size = int(input())
