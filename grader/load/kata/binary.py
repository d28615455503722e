"""Showing a file that need not be text."""

from grader.messages import ngettext

ROW, ROWS = 8, 4  # Bytes in a row, and rows that are shown.


def is_text(content: bytes) -> bool:
    try:
        return "\0" not in content.decode()
    except UnicodeDecodeError:
        return False


def shown(content: bytes, around: int = 0) -> str:
    """A few numbered rows of bytes in hexadecimal, from just before the byte `around`."""
    first = max(around // ROW - 1, 0) * ROW
    starts = range(first, min(len(content), first + ROW * ROWS), ROW)
    rows = [f"{start:>6}: {content[start : start + ROW].hex(' ')}" for start in starts]
    size = ngettext("({count} byte in all)", "({count} bytes in all)", len(content))
    return "\n".join([*rows, size, ""])


def first_unequal(one: bytes, other: bytes) -> int:
    """Where two different contents first differ."""
    low, high = 0, min(len(one), len(other))
    while low < high:  # Comparing slices is far quicker than a loop over bytes.
        middle = (low + high) // 2
        is_same = one[low : middle + 1] == other[low : middle + 1]
        low, high = (middle + 1, high) if is_same else (low, middle)
    return low
