"""Which part of the output goes wrong, and which way, when nothing else can be said."""

import itertools
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal

from grader.explain.attempt import Attempt
from grader.explain.finding import Detail, Finding
from grader.explain.observations import is_right_alone, variations
from grader.explain.output.texts import Texts, texts_of
from grader.explain.quoting import quoted
from grader.explain.runner import FINISHED
from grader.numerals import NUMBER

LEAST_RUNS = 8  # Different ones that fail. Each halves the chance that they agree by luck.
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
    answers = list(_answers(attempt))
    wrong = [texts for texts, failed in answers if failed]
    right = [texts.actual for texts, failed in answers if not failed]
    if len(wrong) >= LEAST_RUNS and (
        found := of_choices(wrong, right) or in_a_grid(wrong) or of_numbers(wrong, bool(right))
    ):
        yield found


def _answers(attempt: Attempt) -> Iterator[tuple[Texts, bool]]:
    """The texts for each different problem that was tried, and whether it failed."""
    shape, seen = attempt.pool.shape, set()
    if not (shape and attempt.pool.layout):
        return
    for each in (*variations(attempt), *attempt.outcomes):
        if not (each.verdict in FINISHED and each.case.small):
            continue
        given, texts = each.case.input, [text.strip() for text in texts_of(attempt, each)]
        problems = [problem.text() for problem in shape.problems(given)]
        lines = [[text] if len(problems) == 1 else text.splitlines() for text in texts]
        if len(problems) == len(lines[0]) == len(lines[1]):
            for problem, expected, actual in zip(problems, *lines, strict=True):
                if problem not in seen:
                    seen.add(problem)
                    case = attempt.pool.case_of(problem, expected)
                    failed = each.failed and (
                        len(problems) == 1 or bool(attempt.judge.objection(case, actual.encode()))
                    )
                    yield Texts(expected.strip(), actual.strip()), failed


def in_a_grid(wrong: Sequence[Texts]) -> Finding | None:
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
    for name, holds in REGIONS.items():
        shares = (_share(holds, bottom, right) for _, _, bottom, right in spoilt)
        if all(holds(*cell) for cell in spoilt) and math.prod(shares) < LUCK:
            return Finding(name)
    if all(NUMBER.fullmatch(cell) for swap in swaps for cell in swap):
        ways = {"large" if Decimal(got) > Decimal(wanted) else "small" for wanted, got in swaps}
        found = Finding(f"one-way/grid/{min(ways)}").with_detail("pushed")
        return found if len(ways) == 1 else None
    expected, actual = map(quoted, min(swaps))
    found = Finding("one-way/cell", {"expected": expected, "actual": actual})
    return found if len(swaps) == 1 else None


def _cells(row: str) -> list[str]:
    return row.split() if " " in row.strip() else list(row.strip())


def _share(holds: Callable[[int, int, int, int], bool], bottom: int, right: int) -> float:
    cells = [(row, column) for row in range(bottom + 1) for column in range(right + 1)]
    return sum(holds(*cell, bottom, right) for cell in cells) / len(cells)


def of_numbers(wrong: Sequence[Texts], is_ever_right: bool) -> Finding | None:
    gaps: dict[int, set[Decimal]] = defaultdict(set)  # By a number's index: how far off it was.
    if len({re.sub(r"\s", "", NUMBER.sub("#", text)) for texts in wrong for text in texts}) > 1:
        return None
    for texts in wrong:
        wanted, got = ([Decimal(number) for number in NUMBER.findall(text)] for text in texts)
        for place, (one, other) in enumerate(zip(wanted, got, strict=True)):
            if abs(other - one) > Decimal("1e-4"):
                gaps[place].add(other - one)
    if not gaps or len(wanted) > MOST_NUMBERS:
        return None
    ways = {place + 1: way for place in sorted(gaps) if (way := _direction(gaps[place]))}
    if len(gaps) == 1 < len(wanted):
        name = f"one-value/{min(gaps) + 1}" if min(gaps) else "one-value"
        return Finding(name, details=tuple(Detail(f"then/{way}") for way in ways.values()))
    is_by_one = {*itertools.chain(*gaps.values())} in ({1}, {-1})
    if not (len(ways) == len(gaps) <= 2 and (is_ever_right or is_by_one)):
        return None
    if len(wanted) == 1:
        found = Finding(f"one-way/{ways[1]}")
    else:
        details = (Detail(f"at/{way}", {"position": place}) for place, way in ways.items())
        found = Finding("one-way/two-numbers", details=tuple(details))
    return found.with_detail("off-by-one" if is_by_one else "pushed")


def _direction(gaps: set[Decimal]) -> str:
    """Nothing, if they go both ways."""
    if min(gaps) > 0:
        return "one-more" if gaps == {1} else "large"
    if max(gaps) < 0:
        return "one-less" if gaps == {-1} else "small"
    return ""


def of_choices(wrong: Sequence[Texts], right: Sequence[str]) -> Finding | None:
    """Where one answer, such as `no` or -1, is the right one for a whole kind of input."""
    wanted, got = ({texts[side] for texts in wrong} for side in (0, 1))
    is_few = len({*wanted, *got, *right}) <= 4 and not any(map(NUMBER.search, wanted | got))
    if not right:
        return None
    if is_few and len(wanted) == 1 and min(wanted) not in right:
        return Finding("one-way/never-printed", {"text": quoted(min(wanted))})
    if len(wanted) == 1 and min(wanted) in right:
        return Finding("one-way/overlooked", {"text": quoted(min(wanted))})
    if len(got) == 1 and min(got):
        return Finding("one-way/always-printed", {"text": quoted(min(got))})
    return None
