def best_area(g, n, t):
    good = {t+t+t+'*', t+t+'*'+t, t+'*'+t+t, '*'+t+t+t, t*4}
    best = 0
    for size in range(n - 1, 0, -1):
        for k in range(size):
            area = k * k + (size - k) * (size - k)
            if area <= best:
                continue
            for top in range(n - size):
                first = g[top][k:]
                second = g[top + k][size:]
                third = g[top + size][size - k:]
                fourth = g[top + size - k]
                if not good.isdisjoint(map(''.join, zip(first, second, third, fourth))):
                    best = area
                    break
    return best


while True:
    n = int(input())
    if n == -1:
        break
    g = []
    for i in range(n):
        g.append(input().strip())
    t = input().strip()
    print(best_area(g, n, t))
