"""Questions about a list of temperatures."""


def warmest(readings: list[int]) -> int:
    # TODO: return the highest reading.
    return 0


def average(readings: list[int]) -> float:
    # TODO: return the sum of the readings divided by their number.
    return 0


def count_above(readings: list[int], limit: int) -> int:
    # TODO: return how many readings are higher than the limit.
    return 0


def changes(readings: list[int]) -> list[int]:
    # TODO: return a list of how far it rose from each day to the next.
    return []
