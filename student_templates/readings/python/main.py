"""Questions about a list of temperatures."""


def warmest(readings):
    # TODO: return the highest reading.
    return 0


def average(readings):
    # TODO: return the sum of the readings divided by their number.
    return 0


def count_above(readings, limit):
    # TODO: return how many readings are higher than the limit.
    return 0


def changes(readings):
    # TODO: return a list of how far it rose from each day to the next.
    return []
