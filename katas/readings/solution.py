"""Questions about a list of temperatures."""


def warmest(readings: list[int]) -> int:
    best = readings[0]
    for reading in readings:
        if reading > best:
            best = reading
    return best


def average(readings: list[int]) -> float:
    total = 0
    for reading in readings:
        total += reading
    return total / len(readings)


def count_above(readings: list[int], limit: int) -> int:
    count = 0
    for reading in readings:
        if reading > limit:
            count += 1
    return count


def changes(readings: list[int]) -> list[int]:
    rises = []
    for day in range(1, len(readings)):
        rises.append(readings[day] - readings[day - 1])
    return rises
