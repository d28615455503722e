"""Which part of the output goes wrong, and which way, when nothing else can be said."""

import itertools
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal

from grader.explain.attempt import FINISHED, Attempt
from grader.explain.finding import Finding
from grader.explain.inputs.carry_over import is_right_alone
from grader.explain.output.relations import NUMBER
from grader.explain.quoting import ORDINALS, quoted
from grader.explain.shape.text import TextShape

Texts = tuple[str, str]  # An expected output, and the actual one.
LEAST_RUNS = 8  # Different ones that fail. Each halves the chance that they agree by luck.
LUCK = 1e-6
WAYS = {False: "too small", True: "too large"}
ONE_WAY = "Look for a step that can only push it that way."
BY_ONE = "Check where you start counting, and whether the first and the last should count."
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
    if is_right_alone(attempt):
        return
    answers = list(_answers(attempt))
    wrong = [texts for texts, failed in answers if failed]
    right = [actual for (_, actual), failed in answers if not failed]
    if len(wrong) >= LEAST_RUNS:
        found = _of_choices(wrong, right) or _in_a_grid(wrong) or _of_numbers(wrong, bool(right))
        yield from [found] if found else []


def _answers(attempt: Attempt) -> Iterator[tuple[Texts, bool]]:
    """The texts for each different problem that was tried, and whether it failed."""
    shape, seen = attempt.pool.shape, set()
    if not isinstance(shape, TextShape):
        return
    for each in (*attempt.variations, *attempt.outcomes):
        if not (each.verdict in FINISHED and each.case.small):
            continue
        given, texts = each.case.input, [text.strip() for text in attempt.texts(each)]
        problems = [shape.write([block], given).text() for block in shape.read(given)]
        lines = [[text] if len(problems) == 1 else text.splitlines() for text in texts]
        if len(problems) == len(lines[0]) == len(lines[1]):
            for problem, expected, actual in zip(problems, *lines, strict=True):
                if problem not in seen:
                    seen.add(problem)
                    case = attempt.pool.case_of(problem, expected)
                    failed = each.failed and (
                        len(problems) == 1 or bool(attempt.judge.objection(case, actual.encode()))
                    )
                    yield (expected.strip(), actual.strip()), failed


def _in_a_grid(wrong: Sequence[Texts]) -> Finding | None:
    swaps = set()  # What a wrong cell should hold, and what it does.
    spoilt = []  # Each wrong cell, with its grid's last row and column.
    for texts in wrong:
        wanted, got = ([_cells(row) for row in text.splitlines()] for text in texts)
        if len(wanted) != len(got) or len({len(row) for row in (*wanted, *got)}) != 1:
            return None
        for row, rows in enumerate(zip(wanted, got, strict=True)):
            columns = (n for n, (a, b) in enumerate(zip(*rows, strict=True)) if a != b)
            for column in columns:
                spoilt.append((row, column, len(wanted) - 1, len(wanted[0]) - 1))
                swaps.add((rows[0][column], rows[1][column]))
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
    if all(NUMBER.fullmatch(cell) for swap in swaps for cell in swap):
        ways = {Decimal(got) > Decimal(wanted) for wanted, got in swaps}
        told = f"Every wrong number in your grid is {WAYS[min(ways)]}. {ONE_WAY}"
        return Finding("one-way", told) if len(ways) == 1 else None
    right, printed = map(quoted, min(swaps))
    told = (
        f"Every wrong cell of yours has {printed} where {right} should be. Check the rule for that."
    )
    return Finding("one-way", told) if len(swaps) == 1 else None


def _cells(row: str) -> list[str]:
    return row.split() if " " in row.strip() else list(row.strip())


def _share(holds: Callable[[int, int, int, int], bool], bottom: int, right: int) -> float:
    cells = [(row, column) for row in range(bottom + 1) for column in range(right + 1)]
    return sum(holds(*cell, bottom, right) for cell in cells) / len(cells)


def _of_numbers(wrong: Sequence[Texts], is_ever_right: bool) -> Finding | None:
    gaps: dict[int, set[Decimal]] = defaultdict(set)  # By a number's place: how far off it was.
    if len({re.sub(r"\s", "", NUMBER.sub("#", text)) for texts in wrong for text in texts}) > 1:
        return None
    for texts in wrong:
        wanted, got = ([Decimal(number) for number in NUMBER.findall(text)] for text in texts)
        for place, (one, other) in enumerate(zip(wanted, got, strict=True)):
            if abs(other - one) > Decimal("1e-4"):
                gaps[place].add(other - one)
    if not gaps or len(wanted) > len(ORDINALS):
        return None
    steady = {place: way for place in sorted(gaps) if (way := _way(gaps[place]))}
    if len(gaps) == 1 < len(wanted):
        message = (
            f"On the inputs that were tried, only the {ORDINALS[min(gaps)]} number is ever wrong"
        )
        message += "".join(f", and then it is {way}" for way in steady.values())
        return Finding("one-value", f"{message}. Look at the lines that work out that one.")
    is_by_one = {*itertools.chain(*gaps.values())} in ({1}, {-1})
    if not (len(steady) == len(gaps) <= 2 and (is_ever_right or is_by_one)):
        return None
    said = " or ".join(f"its {ORDINALS[place]} number is {way}" for place, way in steady.items())
    said = said if len(wanted) > 1 else f"it is {steady[0]}"
    advice = BY_ONE if is_by_one else ONE_WAY
    return Finding("one-way", f"Whenever your answer is wrong, {said}. {advice}")


def _way(gaps: set[Decimal]) -> str:
    """Nothing, if they go both ways."""
    amount = "exactly 1 " if gaps in ({1}, {-1}) else ""
    return amount + WAYS[min(gaps) > 0] if (min(gaps) > 0) == (max(gaps) > 0) else ""


def _of_choices(wrong: Sequence[Texts], right: Sequence[str]) -> Finding | None:
    """Where one answer, such as `no` or -1, is the right one for a whole kind of input."""
    wanted, got = ({texts[side] for texts in wrong} for side in (0, 1))
    is_few = len({*wanted, *got, *right}) <= 4 and not any(map(NUMBER.search, wanted | got))
    if not right:
        return None
    if is_few and len(wanted) == 1 and min(wanted) not in right:
        message = (
            f"Your program never printed {quoted(min(wanted))}, though that is often the answer. "
            "Check the condition that should lead to it."
        )
    elif len(wanted) == 1 and min(wanted) in right:
        message = (
            f"Your program is only wrong where the answer is {quoted(min(wanted))}. It finds some "
            "such inputs and overlooks others, so see what your conditions make of the one shown."
        )
    elif len(got) == 1 and min(got):
        message = (
            f"Whenever your program is wrong, it prints {quoted(min(got))}. Follow the input shown "
            "to see why it ends up there."
        )
    else:
        return None
    return Finding("one-way", message)
