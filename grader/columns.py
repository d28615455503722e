"""The columns that text takes on a terminal, where a wide character takes two."""

import re

COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
# Each of these takes one column, so most reports do without wcwidth, which is slow to import.
NARROW = re.compile("[\n -~\xa0·“”←→█░─│]*")
HANGUL = re.compile("[가-힣]")  # Each of these takes two.


def width_of(line: str) -> int:
    """The columns that a printable line takes. Its colours take none."""
    line = COLOUR_CODE.sub("", line)
    if NARROW.fullmatch(narrowed := HANGUL.sub("..", line)):
        return len(narrowed)
    import wcwidth

    return wcwidth.width(line)


def pad(line: str, width: int) -> str:
    return line + " " * (width - width_of(line))
