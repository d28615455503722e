from itertools import combinations


def solve(cells):
    ks = [pos for pos in cells if cells[pos] == 'k']
    top = 0
    for (r1, c1), (r2, c2) in combinations(ks, 2):
        a = r2 - r1
        b = c2 - c1
        if a * a + b * b > top:
            third = cells.get((r1 + b, c1 - a))
            fourth = cells.get((r2 + b, c2 - a))
            if (third, fourth) in [('k', '*'), ('*', 'k')]:
                top = a * a + b * b
    return top


while True:
    line = input()
    if line == '-1':
        break
    cells = {}
    for r in range(int(line)):
        for c, symbol in enumerate(input()):
            cells[(r, c)] = symbol
    input()
    print(solve(cells))
