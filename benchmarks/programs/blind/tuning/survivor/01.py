n = int(input())
while n != -1:
    grid = []
    for i in range(n):
        grid.append(input())
    tribe = input()
    best = 0
    for top in range(n):
        for left in range(n):
            for side in range(1, n - max(top, left)):
                corners = [grid[top][left], grid[top][left + side],
                           grid[top + side][left], grid[top + side][left + side]]
                if corners.count(tribe) == 3 and corners.count("*") == 1:
                    if side * side > best:
                        best = side * side
    print(best)
    n = int(input())
