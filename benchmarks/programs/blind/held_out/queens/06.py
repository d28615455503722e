def search(layout, n, chosen):
    if len(chosen) == n:
        return chosen
    row = len(chosen)
    for column in range(1, n + 1):
        if layout[row][column - 1] == '#':
            continue
        clash = [c for r, c in enumerate(chosen) if c == column or abs(c - column) == row - r]
        if len(clash) == 0:
            result = search(layout, n, chosen + [column])
            if result:
                return result
    return []


def main():
    for i in range(int(input())):
        n = int(input())
        layout = [input() for j in range(n)]
        if n < 4:
            print("impossible")
            continue
        result = search(layout, n, [])
        if result:
            print(result)
        else:
            print("impossible")


main()
