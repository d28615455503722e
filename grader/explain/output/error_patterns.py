"""Which part of the output goes wrong, when nothing else can be said."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.observations import is_right_alone, variations
from grader.explain.output.texts import Texts, texts_of
from grader.numerals import NUMBER
from grader.result import Verdict

LEAST_RUNS = 8  # Different ones that fail. Each halves the chance that they agree by luck.
LEAST_ANSWERS = 3
LUCK = 1e-6
MOST_NUMBERS = 6  # In one answer.
# Whether a cell is in the region, from its row and column, and the last row and column.
REGIONS: dict[str, Callable[[int, int, int, int], bool]] = {
    "wrong-at-edge/first-row": lambda row, column, bottom, right: row == 0,
    "wrong-at-edge/last-row": lambda row, column, bottom, right: row == bottom,
    "wrong-at-edge/first-column": lambda row, column, bottom, right: column == 0,
    "wrong-at-edge/last-column": lambda row, column, bottom, right: column == right,
    "wrong-at-edge/rows": lambda row, column, bottom, right: row in (0, bottom),
    "wrong-at-edge/columns": lambda row, column, bottom, right: column in (0, right),
    "wrong-at-edge": lambda row, column, bottom, right: row in (0, bottom) or column in (0, right),
}


def explain(attempt: Attempt) -> Iterator[Finding]:
    if attempt.of_calls or attempt.wrong != attempt.failures or is_right_alone(attempt):
        return
    wrong = list(_wrong_answers(attempt))
    if len(wrong) >= LEAST_RUNS and (found := in_a_grid(wrong) or of_numbers(wrong)):
        yield found


def _wrong_answers(attempt: Attempt) -> Iterator[Texts]:
    """The texts for each different problem that was tried and failed."""
    shape, seen = attempt.pool.shape, set()
    if not (shape and attempt.pool.layout):
        return
    for each in (*variations(attempt), *attempt.outcomes):
        if not (each.verdict == Verdict.WRONG_ANSWER and each.case.small):
            continue
        given, texts = each.case.input, [text.strip() for text in texts_of(attempt, each)]
        problems = [problem.text() for problem in shape.problems(given)]
        lines = [[text] if len(problems) == 1 else text.splitlines() for text in texts]
        if len(problems) == len(lines[0]) == len(lines[1]):
            for problem, expected, actual in zip(problems, *lines, strict=True):
                if problem not in seen:
                    seen.add(problem)
                    case = attempt.pool.case_of(problem, expected)
                    if len(problems) == 1 or attempt.judge.objection(case, actual.encode()):
                        yield Texts(expected.strip(), actual.strip())


def in_a_grid(wrong: Sequence[Texts]) -> Finding | None:
    spoilt = []  # Each wrong cell, with its grid's last row and column.
    for texts in wrong:
        wanted, got = ([_cells(row) for row in text.splitlines()] for text in texts)
        if len(wanted) != len(got) or len({len(row) for row in (*wanted, *got)}) != 1:
            return None
        for row, rows in enumerate(zip(wanted, got, strict=True)):
            columns = (n for n, (a, b) in enumerate(zip(*rows, strict=True)) if a != b)
            for column in columns:
                spoilt.append((row, column, len(wanted) - 1, len(wanted[0]) - 1))
    if not any(bottom > 1 and right > 1 for _, _, bottom, right in spoilt):
        return None
    for name, holds in REGIONS.items():
        shares = (_share(holds, bottom, right) for _, _, bottom, right in spoilt)
        if all(holds(*cell) for cell in spoilt) and math.prod(shares) < LUCK:
            return Finding(name)
    return None


def _cells(row: str) -> list[str]:
    return row.split() if " " in row.strip() else list(row.strip())


def _share(holds: Callable[[int, int, int, int], bool], bottom: int, right: int) -> float:
    cells = [(row, column) for row in range(bottom + 1) for column in range(right + 1)]
    return sum(holds(*cell, bottom, right) for cell in cells) / len(cells)


def of_numbers(wrong: Sequence[Texts]) -> Finding | None:
    gaps: dict[int, set[Decimal]] = defaultdict(set)  # By a number's index: how far off it was.
    if len({re.sub(r"\s", "", NUMBER.sub("#", text)) for texts in wrong for text in texts}) > 1:
        return None
    for texts in wrong:
        wanted, got = ([Decimal(number) for number in NUMBER.findall(text)] for text in texts)
        for place, (one, other) in enumerate(zip(wanted, got, strict=True)):
            if abs(other - one) > Decimal("1e-4"):
                gaps[place].add(other - one)
    if len(gaps) != 1 or len(wanted) > MOST_NUMBERS:
        return None
    [(place, sizes)] = gaps.items()
    if len(wanted) > 1:
        return Finding(f"one-value/{place + 1}" if place else "one-value")
    # A few answers may be codes, which are one apart by chance.
    if sizes in ({1}, {-1}) and len({texts.expected for texts in wrong}) >= LEAST_ANSWERS:
        return Finding("off-by-one/more" if sizes == {1} else "off-by-one/less")
    return None
