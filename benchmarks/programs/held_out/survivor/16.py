def fits(a, b, c, d, t):
    cells = [a, b, c, d]
    return cells.count(t) == 3 and cells.count("*") == 1


def main():
    while True:
        n = int(input())
        if n == -1:
            return
        m = []
        for i in range(n):
            m.append(input())
        t = input()
        big = 0
        # k is the size of the box round the square
        for k in range(n - 1, 0, -1):
            if k * k <= big:
                break
            for s in ([0, k // 2] if k % 2 == 0 else [0]):
                area = s * s + (k - s) * (k - s)
                if area <= big:
                    continue
                for i in range(n - k):
                    for j in range(n - k):
                        if fits(m[i][j + s], m[i + s][j + k], m[i + k][j + k - s], m[i + k - s][j], t):
                            big = area
        print(big)


main()
