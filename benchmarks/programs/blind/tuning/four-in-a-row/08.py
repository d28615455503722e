def length(cells, start, vec):
    r, c = start
    if (r - vec[0], c - vec[1]) in cells:
        return 0
    n = 0
    while (r, c) in cells:
        n += 1
        r += vec[0]
        c += vec[1]
    return n


def main():
    for _ in range(int(input())):
        h, w = map(int, input().split())
        counters = {"X": set(), "O": set(), ".": set()}
        for r in range(h):
            s = input()
            for c in range(w):
                counters[s[c]].add((r, c))

        found = set()
        for name in "XO":
            for cell in counters[name]:
                for vec in ((0, 1), (1, 0), (1, 1), (1, -1)):
                    if length(counters[name], cell, vec) == 4:
                        found.add(name)

        if len(found) == 2:
            print("both")
        elif found:
            print(found.pop())
        else:
            print("nobody")


if __name__ == "__main__":
    main()
