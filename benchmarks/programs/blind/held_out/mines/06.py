def around(m, i, j):
    total = 0
    for line in m[i - 1:i + 2]:
        total += line[max(j - 1, 0):j + 2].count("*")
    return total


def main():
    t = int(input())
    for k in range(t):
        dims = input()
        h = int(dims[0])
        w = int(dims[2])
        m = []
        for i in range(h):
            m.append(input())
        for i in range(h):
            res = ["*" if m[i][j] == "*" else str(around(m, i, j)) for j in range(w)]
            print("".join(res))


main()
