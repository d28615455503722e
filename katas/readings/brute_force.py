"""The same answers from the standard library."""

import itertools
import statistics


def warmest(readings):
    return max(readings)


def average(readings):
    return statistics.fmean(readings)


def count_above(readings, limit):
    return sum(reading > limit for reading in readings)


def changes(readings):
    return [after - before for before, after in itertools.pairwise(readings)]
