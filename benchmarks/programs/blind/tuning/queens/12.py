def attacked(b, y, x):
    for dx in [-1, 0, 1]:
        i = y - 1
        j = x + dx
        while i >= 0 and 0 <= j < len(b):
            if b[i][j] == "Q":
                return True
            if b[i][j] == "#":
                break
            i -= 1
            j += dx
    return False


def fill(b, y):
    if y >= len(b):
        return True
    for x in range(len(b)):
        if b[y][x] == "." and not attacked(b, y, x):
            b[y][x] = "Q"
            if fill(b, y + 1):
                return True
            b[y][x] = "."
    return False


def main():
    for i in range(int(input())):
        n = int(input())
        b = [list(input()) for j in range(n)]
        if not fill(b, 0):
            print("impossible")
            continue
        for row in b:
            print(row.index("Q") + 1, end=" ")
        print()


main()
