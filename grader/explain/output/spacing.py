"""In words, how two outputs differ that are the same but for white space."""

import re
from collections import Counter

from grader.load.kata.kata import Comparison


def squeezed(text: str) -> str:
    return "".join(text.split())


def is_all_that_differs(expected: str, actual: str) -> bool:
    """As many rows with other things in them are no slip of layout, whatever they add up to."""
    wanted, got = (list(map(squeezed, text.strip().splitlines())) for text in (expected, actual))
    # Two drawings may well have as many stars.
    are_drawings = len(wanted) > 1 and len({*"".join(wanted)}) == 1 and len({*got}) > 1
    if are_drawings or len(wanted) == len(got):
        return wanted == got
    return "".join(wanted) == "".join(got)


def describe(expected: str, actual: str, how: Comparison) -> list[str]:
    """Only what the comparison minds, the commonest first. Each follows the words `your output`."""
    wanted, got = (re.split(r"\S", text.replace("\r\n", "\n")) for text in (expected, actual))
    strict = how.mode == "exact" or how.match_spaces
    found: Counter[str] = Counter()
    for place, gaps in enumerate(zip(wanted, got, strict=True)):
        first, last = place == 0, place == len(wanted) - 1
        one, other = gaps if strict else (_loosely(gap, how, first, last) for gap in gaps)
        if one != other and not (last and (one, other) == ("", "\n")):
            found.update(_gap(one, other, first, last))
    return [phrase for phrase, _ in found.most_common()]


def _loosely(gap: str, how: Comparison, first: bool, last: bool) -> str:
    breaks = "\n" * gap.count("\n") if how.mode == "lines" else ""
    return "" if last else breaks or (" " if gap and not first else "")


def _gap(wanted: str, got: str, first: bool, last: bool) -> list[str]:
    left, right = wanted.split("\n"), got.split("\n")
    if len(left) == len(right) == 1 and not (first or last):
        if ("\t" in wanted) != ("\t" in got) and wanted and got:
            return [
                "has spaces where tabs are expected"
                if "\t" in wanted
                else "has tabs where spaces are expected"
            ]
        if not wanted:
            return ["has spaces between things that should stand together"]
        if not got:
            return [f"lacks the {_name(wanted)} between one item and the next"]
        return [
            f"has too {'many' if len(got) > len(wanted) else 'few'} {_name(wanted)}s between items"
        ]
    phrases = []
    if len(right) < len(left):
        if last:
            phrases.append(
                "does not end its last line with a line break"
                if len(right) == 1
                else "lacks an empty line at its end"
            )
        else:
            phrases.append(
                "runs on where a new line should begin"
                if len(right) == 1
                else "lacks an empty line"
            )
    elif len(right) > len(left):
        where = " at its start" if first else " at its end" if last else ""
        inside = len(left) == 1 and not where
        phrases.append(
            "begins a new line where the line should go on"
            if inside
            else f"has an extra empty line{where}"
        )
    if not first and (last or min(len(left), len(right)) > 1) and left[0] != right[0]:
        extra = len(right[0]) > len(left[0])
        phrases.append(
            f"has an extra {_name(right[0])} at the end of a line"
            if extra
            else f"lacks {_name(left[0])}s at a line's end"
        )
    if not last and (first or min(len(left), len(right)) > 1) and left[-1] != right[-1]:
        amount = "many" if len(right[-1]) > len(left[-1]) else "few"
        phrases.append(f"has too {amount} spaces at the start of a line")
    return phrases


def _name(gap: str) -> str:
    return "tab" if "\t" in gap else "space"
