def largest_square(g, n, t):
    answer = 0
    for span in range(n - 1, 0, -1):
        if span * span <= answer:
            break
        for top in range(n - span):
            for left in range(n - span):
                for k in range(span):
                    four = (g[top][left + k] + g[top + k][left + span]
                            + g[top + span][left + span - k] + g[top + span - k][left])
                    if four.count(t) == 3 and "*" in four:
                        answer = max(answer, k ** 2 + (span - k) ** 2)
    return answer


def main():
    first = input()
    while first != -1:
        n = int(first)
        g = [input() for _ in range(n)]
        t = input()
        print(largest_square(g, n, t))
        first = input()


main()
