"""Which part of the output goes wrong, and which way, when nothing else can be said."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal

from grader.explain.attempt import FINISHED, Attempt
from grader.explain.finding import Finding
from grader.explain.relations import NUMBER
from grader.explain.wording import quoted

Texts = tuple[str, str]  # An expected output, and the actual one.
LEAST_RUNS = 8  # Different ones that fail. Each halves the chance that they agree by luck.
LUCK = 1e-6
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]
# Whether a cell is in the region, from its row and column, and the last row and column.
REGIONS: dict[str, Callable[[int, int, int, int], bool]] = {
    "in the first row": lambda row, column, bottom, right: row == 0,
    "in the last row": lambda row, column, bottom, right: row == bottom,
    "in the first column": lambda row, column, bottom, right: column == 0,
    "in the last column": lambda row, column, bottom, right: column == right,
    "in the first or last row": lambda row, column, bottom, right: row in (0, bottom),
    "in the first or last column": lambda row, column, bottom, right: column in (0, right),
    "on the edge": lambda row, column, bottom, right: row in (0, bottom) or column in (0, right),
}


def explain(attempt: Attempt) -> Iterator[Finding]:
    if attempt.findings or attempt.of_calls or attempt.wrong != attempt.failures:
        return
    # A variation holds one problem, so it has one answer. A case may hold many.
    tried = [each for each in attempt.variations if each.verdict in FINISHED]
    wrong = [(o.case.answer.text().strip(), o.output.strip()) for o in tried if o.failed]
    if len(wrong) >= LEAST_RUNS:
        right = [each.output.strip() for each in tried if not each.failed]
        found = _in_a_grid(wrong) or _of_numbers(wrong, bool(right)) or _of_choices(wrong, right)
        yield from [found] if found else []


def _in_a_grid(wrong: Sequence[Texts]) -> Finding | None:
    spoilt = []  # Each wrong cell, with its grid's last row and column.
    for texts in wrong:
        wanted, got = ([_cells(row) for row in text.splitlines()] for text in texts)
        if len(wanted) != len(got) or len({len(row) for row in (*wanted, *got)}) != 1:
            return None
        for row, rows in enumerate(zip(wanted, got, strict=True)):
            columns = (n for n, (a, b) in enumerate(zip(*rows, strict=True)) if a != b)
            spoilt += [(row, column, len(wanted) - 1, len(wanted[0]) - 1) for column in columns]
    if not any(bottom > 1 and right > 1 for _, _, bottom, right in spoilt):
        return None
    for words, holds in REGIONS.items():
        shares = (_share(holds, bottom, right) for _, _, bottom, right in spoilt)
        if all(holds(*cell) for cell in spoilt) and math.prod(shares) < LUCK:
            message = (
                f"Your output only goes wrong {words} of the grid. Check what your program does "
                "there that it does nowhere else."
            )
            return Finding("wrong-at-edge", message)
    return None


def _cells(row: str) -> list[str]:
    return row.split() if " " in row.strip() else list(row.strip())


def _share(holds: Callable[[int, int, int, int], bool], bottom: int, right: int) -> float:
    cells = [(row, column) for row in range(bottom + 1) for column in range(right + 1)]
    return sum(holds(*cell, bottom, right) for cell in cells) / len(cells)


def _of_numbers(wrong: Sequence[Texts], is_ever_right: bool) -> Finding | None:
    places, too_large, counts = set(), set(), set()
    for texts in wrong:
        if len({re.sub(r"\s", "", NUMBER.sub("#", text)) for text in texts}) > 1:
            return None
        wanted, got = ([Decimal(number) for number in NUMBER.findall(text)] for text in texts)
        differences = [b - a for a, b in zip(wanted, got, strict=False)]
        places |= {place for place, gap in enumerate(differences) if abs(gap) > Decimal("1e-4")}
        too_large |= {gap > 0 for gap in differences if abs(gap) > Decimal("1e-4")}
        counts.add(len(wanted))
    if len(places) != 1 or len(counts) != 1 or max(counts) > len(ORDINALS):
        return None
    way = "" if len(too_large) > 1 else "too large" if True in too_large else "too small"
    if max(counts) > 1:
        message = f"Only the {ORDINALS[min(places)]} number in your output is ever wrong"
        message += f", and then it is {way}." if way else "."
        return Finding("one-value", f"{message} Look at the lines that work out that one.")
    if not (way and is_ever_right):
        return None
    message = f"Whenever your answer is wrong, it is {way}."
    return Finding("one-way", f"{message} Look for a step that can only push it that way.")


def _of_choices(wrong: Sequence[Texts], right: Sequence[str]) -> Finding | None:
    """Where the answer is one of a few words."""
    wanted, got = ({texts[side] for texts in wrong} for side in (0, 1))
    if len({*wanted, *got, *right}) > 4 or any(map(NUMBER.search, wanted | got)) or not right:
        return None
    if never := sorted(wanted - got - set(right)):
        message = (
            f"Your program never printed {quoted(never[0])}, though that is often the answer. "
            "Check the condition that should lead to it."
        )
    elif len(wanted) == 1:
        message = (
            f"Your program is only wrong where the answer is {quoted(min(wanted))}. It finds some "
            "such inputs and overlooks others, so see what your conditions make of the one shown."
        )
    else:
        return None
    return Finding("one-way", message)
