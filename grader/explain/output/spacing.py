"""How two outputs differ that are the same but for white space."""

import re
from collections import Counter
from collections.abc import Iterator

from grader.judge.compare import trimmed
from grader.load.kata.kata import Comparison
from grader.text import decode


def squeezed(text: str) -> str:
    return "".join(text.split())


def is_all_that_differs(expected: str, actual: str) -> bool:
    """With equally many lines, each line must match its own. Otherwise only the whole must."""
    wanted, got = (list(map(squeezed, text.strip().splitlines())) for text in (expected, actual))
    # Two drawings may well have as many stars.
    are_drawings = len(wanted) > 1 and len({*"".join(wanted)}) == 1 and len({*got}) > 1
    if are_drawings or len(wanted) == len(got):
        return wanted == got
    return "".join(wanted) == "".join(got)


def differences(expected: str, actual: str, how: Comparison) -> list[str]:
    """The names of the differences that the comparison minds, the commonest first."""
    if how.trims:
        expected, actual = (decode(trimmed(text.encode())) for text in (expected, actual))
    wanted, got = (re.split(r"\S", text.replace("\r\n", "\n")) for text in (expected, actual))
    strict = how.mode == "exact" or how.match_spaces
    found: Counter[str] = Counter()
    for place, gaps in enumerate(zip(wanted, got, strict=True)):
        first, last = place == 0, place == len(wanted) - 1
        one, other = gaps if strict else (_loosely(gap, how, first, last) for gap in gaps)
        if one != other and not (last and (one, other) == ("", "\n")):
            found.update(_gap_differences(one, other, first, last))
    return [name for name, _ in found.most_common()]


def _loosely(gap: str, how: Comparison, first: bool, last: bool) -> str:
    breaks = "\n" * gap.count("\n") if how.mode == "lines" else ""
    return "" if last else breaks or (" " if gap and not first else "")


def _gap_differences(wanted: str, got: str, first: bool, last: bool) -> Iterator[str]:
    left, right = wanted.split("\n"), got.split("\n")
    if len(left) == len(right) == 1 and not (first or last):
        yield _within_a_line(wanted, got)
        return
    if len(right) < len(left):
        if last:
            yield "no-last-break" if len(right) == 1 else "no-last-empty-line"
        else:
            yield "no-break" if len(right) == 1 else "no-empty-line"
    elif len(right) > len(left):
        if first or last:
            yield "extra-first-empty-line" if first else "extra-last-empty-line"
        else:
            yield "extra-break" if len(left) == 1 else "extra-empty-line"
    if not first and (last or min(len(left), len(right)) > 1) and left[0] != right[0]:
        extra = len(right[0]) > len(left[0])
        yield f"trailing-{_name(right[0])}" if extra else f"no-trailing-{_name(left[0])}"
    if not last and (first or min(len(left), len(right)) > 1) and left[-1] != right[-1]:
        yield "many-leading-spaces" if len(right[-1]) > len(left[-1]) else "few-leading-spaces"


def _within_a_line(wanted: str, got: str) -> str:
    if not wanted:
        return "split-word"
    if not got:
        return f"no-{_name(wanted)}"
    if _name(wanted) != _name(got):
        return "spaces-for-tabs" if "\t" in wanted else "tabs-for-spaces"
    return f"many-{_name(wanted)}s" if len(got) > len(wanted) else f"few-{_name(wanted)}s"


def _name(gap: str) -> str:
    return "tab" if "\t" in gap else "space"
