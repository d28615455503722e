def trips():
    n, m = map(int, input().split())
    first = input()
    if first[0] == '#':
        return 0
    g = [first]
    for i in range(n - 1):
        g.append(input())
    dp = [[0] * m for i in range(n)]
    dp[0][0] = 1
    for i in range(n):
        for j in range(m):
            if g[i][j] == '#':
                continue
            if i > 0:
                dp[i][j] += dp[i - 1][j]
            if j > 0:
                dp[i][j] += dp[i][j - 1]
    return dp[-1][-1] * dp[-1][-1]


t = int(input())
for i in range(t):
    print(trips())
