moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]

for g in range(int(input())):
    rows, cols = [int(x) for x in input().split()]
    nums = []
    for r in range(rows):
        nums.append([int(x) for x in input().split()])
    r = 0
    c = 0
    d = 0
    for step in range(rows * cols):
        print(nums[r][c], end=" ")
        nums[r][c] = 0
        nr = r + moves[d][0]
        nc = c + moves[d][1]
        if nr < 0 or nr >= rows or nc < 0 or nc >= cols or nums[nr][nc] == 0:
            d = (d + 1) % 4
        r += moves[d][0]
        c += moves[d][1]
    print()
