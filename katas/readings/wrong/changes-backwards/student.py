def warmest(days):
    top = days[0]
    for i in range(len(days)):
        top = max(top, days[i])
    return top


def average(days):
    return sum(days) / len(days)


def count_above(days, limit):
    n = 0
    for day in days:
        if day > limit:
            n = n + 1
    return n


def changes(days):
    return [days[i] - days[i + 1] for i in range(len(days) - 1)]
