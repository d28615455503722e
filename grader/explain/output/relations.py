"""What holds between the wrong answers and the right ones, on every run that fails."""

import functools
import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.observations import is_right_alone, variations
from grader.explain.output.texts import lines_of, wrong_texts
from grader.explain.quoting import quoted
from grader.judge.verdicts import Outcome
from grader.numerals import NUMBER

LEAST_RUNS = 3  # Different ones. Fewer may agree by chance.
LEAST_SHARE = 0.8  # Of the wrong answers, with those to the variations.
Words = list[str]
Test = Callable[[str, str], bool]  # Of the expected output and the actual one.


class Relation(NamedTuple):
    name: str
    holds: Test
    of_values: bool = True  # Whether it can be said of what a function returns.
    value: str = ""  # The one that it is about.


def explain(attempt: Attempt) -> Iterator[Finding]:
    if not attempt.of_calls:
        yield from _findings(attempt, RELATIONS)


def of_returned_values(attempt: Attempt) -> Iterator[Finding]:
    if attempt.of_calls:
        yield from _findings(attempt, [each for each in RELATIONS if each.of_values])


def _findings(attempt: Attempt, relations: Sequence[Relation]) -> Iterator[Finding]:
    def shows(holds: Test, outcome: Outcome) -> bool:
        return any(holds(*pair) for pair in wrong_texts(attempt, [outcome]))

    def holds_widely(holds: Test) -> bool:
        pairs = visible | wrong_texts(attempt, variations(attempt))
        return sum(holds(*pair) for pair in pairs) >= max(LEAST_RUNS, LEAST_SHARE * len(pairs))

    visible = wrong_texts(attempt, attempt.failures)
    if not visible or is_right_alone(attempt):
        return
    for name, holds, _, value in (*of_one_value(*min(visible)), *relations):
        if all(holds(*pair) for pair in visible):
            shown = functools.partial(shows, holds)
            failure = next(filter(shown, attempt.failures))
            verify = functools.partial(holds_widely, holds)
            yield Finding(
                name, {"value": quoted(value)}, failure=failure, shows=shown, verify=verify
            )


def of_one_value(expected: str, actual: str) -> Iterator[Relation]:
    """If these differ just in one word that only one of them has, others may too."""
    wanted, got = expected.split(), actual.split()
    if min(len(wanted), len(got)) < 2 or not (word := min({*wanted} ^ {*got}, default="")):
        return

    def holds(right: str, printed: str) -> bool:
        longer, shorter = (right, printed) if word in wanted else (printed, right)
        return [each for each in longer.split() if each != word] == shorter.split()

    if word in got:
        yield Relation("value-extra", holds, value=word)
    elif word != "0":  # A missing 0 has a relation of its own.
        yield Relation("value-missing", holds, value=word)


def _of_items(test: Callable[[Words, Words], bool], letters: bool = False) -> Test:
    """Items are lines or words, and with `letters` also the characters of a one-line answer."""

    def holds(expected: str, actual: str) -> bool:
        ways: list[Callable[[str], Words]] = [lines_of, str.split]
        if letters and len(lines_of(expected)) == 1 and not NUMBER.fullmatch(expected.strip()):
            ways.append(lambda text: list(text.strip()))
        return bool(actual.split()) and any(test(way(expected), way(actual)) for way in ways)

    return holds


def _of_numbers(test: Callable[[Decimal, Decimal], bool]) -> Test:
    def holds(expected: str, actual: str) -> bool:
        wanted, got = ([Decimal(n) for n in NUMBER.findall(text)] for text in (expected, actual))
        pairs = [(a, b) for a, b in zip(wanted, got, strict=False) if a != b]
        return len(wanted) == len(got) and bool(pairs) and all(test(a, b) for a, b in pairs)

    return holds


def _of_rows(test: Callable[[Words, Words], bool]) -> Test:
    def holds(expected: str, actual: str) -> bool:
        wanted, got = ([line.split() for line in lines_of(text)] for text in (expected, actual))
        return len(wanted) == len(got) > 1 and all(map(test, wanted, got))

    return holds


def _without_zeros(expected: str, actual: str) -> bool:
    wanted, got = expected.split(), actual.split()
    return len(got) < len(wanted) and [w for w in wanted if w != "0"] == [
        w for w in got if w != "0"
    ]


def _has_lines_between(expected: str, actual: str) -> bool:
    wanted, got = lines_of(expected), iter(lines_of(actual))
    return len(wanted) > 1 and all(line in got for line in wanted)


def _transposed(expected: str, actual: str) -> bool:
    wanted, got = (
        [line.split() if " " in line else list(line) for line in lines_of(t)]
        for t in (expected, actual)
    )
    return bool(got) and wanted == list(map(list, zip(*got, strict=False)))


def _is_truncated(wanted: Decimal, got: Decimal) -> bool:
    return wanted % 1 != 0 and got in (int(wanted), int(wanted) - (wanted < 0))


def _has_wrapped(wanted: Decimal, got: Decimal) -> bool:
    return abs(wanted) >= 2**31 and (int(wanted) - int(got)) % 2**32 == 0


_of_letters = functools.partial(_of_items, letters=True)
# The first that holds is told. In each test, `a` is what is expected and `b` is what came.
RELATIONS = [
    Relation("zero-missing", _without_zeros),
    Relation("no-output/on-failures", lambda a, b: not b.strip(), of_values=False),
    Relation("reversed", _of_letters(lambda a, b: a == b[::-1])),
    Relation("transposed", _transposed),
    Relation("order", _of_items(lambda a, b: len(b) > 1 and sorted(a) == sorted(b))),
    Relation("sign", _of_numbers(lambda a, b: a == -b)),
    Relation("whole-division", _of_numbers(_is_truncated)),
    Relation("not-whole", lambda a, b: "." not in a and bool(re.search(r"\d\.\d", b))),
    Relation("overflow", _of_numbers(_has_wrapped)),
    Relation("last-missing", _of_letters(lambda a, b: a[:-1] == b and a[-1] != ".")),
    Relation("first-missing", _of_letters(lambda a, b: a[1:] == b)),
    Relation("last-extra", _of_letters(lambda a, b: a == b[:-1])),
    Relation("first-extra", _of_letters(lambda a, b: a == b[1:])),
    Relation(
        "stops-early", _of_letters(lambda a, b: a[: len(b)] == b and a[len(b) :] not in ([], ["."]))
    ),
    Relation("goes-on", _of_letters(lambda a, b: bool(a) and b[: len(a)] == a != b)),
    Relation("repeats", _of_items(lambda a, b: len(b) > len(a) > 0 and set(b) == set(a))),
    Relation(
        "steps-printed",
        _of_letters(lambda a, b: bool(a) and b[-len(a) :] == a != b),
        of_values=False,
    ),
    Relation("rows-long", _of_rows(lambda a, b: a == b[:-1]), of_values=False),
    Relation("rows-short", _of_rows(lambda a, b: a[:-1] == b), of_values=False),
    Relation("lines-between", _has_lines_between, of_values=False),
    Relation("too-many-values", lambda a, b: len(a.split()) == 1 < len(b.split()), of_values=False),
]
