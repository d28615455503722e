"""The same answers from the standard library."""

import itertools
import statistics


def warmest(readings: list[int]) -> int:
    return max(readings)


def average(readings: list[int]) -> float:
    return statistics.fmean(readings)


def count_above(readings: list[int], limit: int) -> int:
    return sum(reading > limit for reading in readings)


def changes(readings: list[int]) -> list[int]:
    return [after - before for before, after in itertools.pairwise(readings)]
