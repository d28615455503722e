"""What holds between the wrong answers and the right ones, on every run that fails."""

import functools
import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.inputs.carry_over import is_right_alone
from grader.explain.output import spacing
from grader.explain.quoting import quoted
from grader.judge.verdicts import Outcome
from grader.load.values import read_value
from grader.result import Verdict

LEAST_RUNS = 3  # Different ones. Fewer may agree by chance.
NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
FOR_CALLS = {
    "what should print the rest, and what ends your loop": "that nothing is lost on the way",
    "output": "result",
    "program prints": "function returns",
    "printing": "loop",
    "print ": "add ",
    "printed": "added",
}
SOMETIMES_NOTHING = (
    "On some inputs, such as {}, your program prints no answer. Look for a case that "
    "none of your conditions covers, or a loop that never runs."
)
SAID_OTHERWISE = {"not-whole": ["number-format"], "no-output": ["one-line"]}
Words = list[str]


class Relation(NamedTuple):
    id: str
    holds: Callable[[str, str], bool]  # Of the expected output and the actual one.
    message: str
    kind: Kind = Kind.SYMPTOM
    of_values: bool = True  # Whether it can be said of what a function returns.


def _of_items(
    test: Callable[[Words, Words], bool], letters: bool = False
) -> Callable[[str, str], bool]:
    """Items are lines or words, and with `letters` also the characters of a one-line answer."""

    def holds(expected: str, actual: str) -> bool:
        ways: list[Callable[[str], Words]] = [lines_of, str.split]
        if letters and len(lines_of(expected)) == 1 and not NUMBER.fullmatch(expected.strip()):
            ways.append(lambda text: list(text.strip()))
        return bool(actual.split()) and any(test(way(expected), way(actual)) for way in ways)

    return holds


def _of_numbers(test: Callable[[Decimal, Decimal], bool]) -> Callable[[str, str], bool]:
    def holds(expected: str, actual: str) -> bool:
        wanted, got = ([Decimal(n) for n in NUMBER.findall(text)] for text in (expected, actual))
        pairs = [(a, b) for a, b in zip(wanted, got, strict=False) if a != b]
        return len(wanted) == len(got) and bool(pairs) and all(test(a, b) for a, b in pairs)

    return holds


def _of_rows(test: Callable[[Words, Words], bool]) -> Callable[[str, str], bool]:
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


def lines_of(text: str) -> Words:
    return [" ".join(line.split()) for line in text.strip().splitlines()]


def _transposed(expected: str, actual: str) -> bool:
    wanted, got = (
        [line.split() if " " in line else list(line) for line in lines_of(t)]
        for t in (expected, actual)
    )
    return bool(got) and wanted == list(map(list, zip(*got, strict=False)))


def _runs(items: Words) -> Words:
    return [item for item, _ in itertools.groupby(items)]


RELATIONS = [
    Relation(
        "zero-missing",
        _without_zeros,
        "Your output is right, except that a 0 is left out where the answer has one. Check what "
        "your program does with a number that is 0.",
    ),
    Relation(
        "no-output",
        lambda _, actual: not actual.strip(),
        "On the inputs that it fails, your program prints no answer at all. Look for a case that "
        "none of your conditions covers, or an early return.",
        of_values=False,
    ),
    Relation(
        "reversed",
        _of_items(lambda wanted, got: wanted == got[::-1], letters=True),
        "Your output has the right things in reverse order. Check which way round your "
        "comparison or your loop goes.",
    ),
    Relation("transposed", _transposed, "Your output has its rows and columns exchanged."),
    Relation(
        "order",
        _of_items(lambda wanted, got: len(got) > 1 and sorted(wanted) == sorted(got)),
        "Your output has the right values, but in the wrong order. Check what you compare to put "
        "them in order, and that every one of them gets to its place.",
    ),
    Relation(
        "sign",
        _of_numbers(lambda wanted, got: wanted == -got),
        "Your numbers are right except for their sign. Check the order of a subtraction, and what "
        "happens to a minus.",
    ),
    Relation(
        "whole-division",
        _of_numbers(
            lambda wanted, got: wanted % 1 != 0 and got in (int(wanted), int(wanted) - (wanted < 0))
        ),
        "Your answers have lost the part after the decimal point. Look for a division of whole "
        "numbers, or a variable that can only hold whole numbers.",
        Kind.CAUSE,
    ),
    Relation(
        "not-whole",
        lambda expected, actual: "." not in expected and bool(re.search(r"\d\.\d", actual)),
        "Your output has decimal numbers where the answer has whole ones. Look for a division, or "
        "another step, that gives a decimal number.",
    ),
    Relation(
        "overflow",
        _of_numbers(
            lambda wanted, got: abs(wanted) >= 2**31 and (int(wanted) - int(got)) % 2**32 == 0
        ),
        "The right answer is too large for the type of number that you keep it in, so yours has "
        "wrapped round.",
        Kind.CAUSE,
    ),
    Relation(
        "last-missing",
        _of_items(lambda wanted, got: wanted[:-1] == got and wanted[-1] != ".", letters=True),
        "Your output is right, but its last item is missing. Check where your loop stops, and "
        "whether something is still waiting to be printed when the input ends.",
    ),
    Relation(
        "first-missing",
        _of_items(lambda wanted, got: wanted[1:] == got, letters=True),
        "Your output is right, but its first item is missing. Check where your printing starts.",
    ),
    Relation(
        "repeated",
        _of_items(lambda wanted, got: len(got) > len(wanted) and _runs(got) == _runs(wanted)),
        "Your program prints a right answer, but more than once. Look for a print inside a loop, "
        "or two conditions that can both be true.",
        of_values=False,
    ),
    Relation(
        "last-extra",
        _of_items(lambda wanted, got: wanted == got[:-1], letters=True),
        "Your output is right, but has one item too many at its end. Check where your loop stops, "
        "and what you print after it.",
    ),
    Relation(
        "first-extra",
        _of_items(lambda wanted, got: wanted == got[1:], letters=True),
        "Your output is right, but has one item too many at its start. Check where your loop "
        "starts, and what you print before it.",
    ),
    Relation(
        "stops-early",
        _of_items(
            lambda wanted, got: wanted[: len(got)] == got and wanted[len(got) :] not in ([], ["."]),
            letters=True,
        ),
        "Your output starts right, but stops too early. Check what should print the rest, and what "
        "ends your loop.",
    ),
    Relation(
        "goes-on",
        _of_items(
            lambda wanted, got: bool(wanted) and got[: len(wanted)] == wanted != got, letters=True
        ),
        "Your output starts with the right answer, but then goes on with more. Check where your "
        "printing stops.",
    ),
    Relation(
        "repeats",
        _of_items(lambda wanted, got: len(got) > len(wanted) > 0 and set(got) == set(wanted)),
        "Your output has the right values, but some of them come more often than they should.",
    ),
    Relation(
        "steps-printed",
        _of_items(
            lambda wanted, got: bool(wanted) and got[-len(wanted) :] == wanted != got, letters=True
        ),
        "Your output ends with the right answer, but other values come before it. Look for a debug "
        "print, or a print inside the loop that works the answer out.",
        of_values=False,
    ),
    Relation(
        "rows-long",
        _of_rows(lambda wanted, got: wanted == got[:-1]),
        "Each line of your output has one item too many at its end. Check where the loop that "
        "prints a line stops.",
        of_values=False,
    ),
    Relation(
        "rows-short",
        _of_rows(lambda wanted, got: wanted[:-1] == got),
        "Each line of your output lacks its last item. Check where the loop that prints a line "
        "stops.",
        of_values=False,
    ),
    Relation(
        "lines-between",
        _has_lines_between,
        "Your output has all the right lines, but other lines stand among them. Look for a debug "
        "print, or a print that happens too often.",
        of_values=False,
    ),
    Relation(
        "too-many-values",
        lambda expected, actual: len(expected.split()) == 1 < len(actual.split()),
        "Your program prints several values where the answer is a single one. Check what the "
        "statement asks for, and whether your print is inside a loop.",
        of_values=False,
    ),
]


def explain(attempt: Attempt) -> Iterator[Finding]:
    visible = _wrong(attempt, attempt.failures)
    if attempt.of_calls and any(each.id.startswith("crash") for each in attempt.findings):
        return
    if not visible or attempt.found(
        "no-output",
        "echo",
        "constant",
        "unsteady",
        "stray-byte",
        "prompt",
        "extra-output",
        "wrong-type",
        "two-answers",
    ):
        return
    if is_right_alone(attempt):
        return
    for relation in (*_of_one_value(*min(visible)), *RELATIONS):
        if attempt.of_calls and not relation.of_values:
            continue
        if attempt.found(*SAID_OTHERWISE.get(relation.id, ())):
            continue
        if all(relation.holds(*pair) for pair in visible):
            pairs = visible | _wrong(attempt, attempt.variations)
            held = sum(relation.holds(*pair) for pair in pairs)
            if held >= max(LEAST_RUNS, 0.8 * len(pairs)):
                found = Finding(relation.id, _worded(attempt, relation.message), relation.kind)
                shows = functools.partial(_shows, attempt, relation)
                yield found._replace(shows=shows, failure=next(filter(shows, attempt.failures)))
                return
    # To print nothing is no coincidence, whatever happens on other inputs.
    if attempt.of_calls or any(each.id != "line" for each in attempt.findings):
        return
    tried = [*attempt.wrong, *(attempt.variations if attempt.pool.model.has("validate") else ())]
    wrong = (each for each in tried if each.verdict == Verdict.WRONG_ANSWER and each.case.small)
    if silent := [each for each in wrong if not attempt.texts(each)[1].strip("\n")]:
        message = SOMETIMES_NOTHING.format(quoted(silent[0].case.input.text().strip()))
        yield Finding("sometimes-nothing", message, failure=silent[0])


def _of_one_value(expected: str, actual: str) -> Iterator[Relation]:
    """If these differ just in one word that only one of them has, others may too."""
    wanted, got = expected.split(), actual.split()
    for word in sorted({*wanted} ^ {*got})[:1] if min(len(wanted), len(got)) > 1 else ():
        name, what = ("value-missing", "lacks") if word in wanted else ("value-extra", "also has")

        def holds(right: str, printed: str, word: str = word) -> bool:
            longer, shorter = (right, printed) if word in wanted else (printed, right)
            return [each for each in longer.split() if each != word] == shorter.split()

        message = (
            f"Whenever your output is wrong, it {what} {quoted(word)}, and the rest is right. "
            "Check what your program does with that one value."
        )
        yield from [Relation(name, holds, message)] if word != "0" or word in got else []


def _shows(attempt: Attempt, relation: Relation, outcome: Outcome) -> bool:
    return any(relation.holds(*pair) for pair in _wrong(attempt, [outcome]))


def _wrong(attempt: Attempt, outcomes: Sequence[Outcome]) -> set[tuple[str, str]]:
    wrong = (o for o in outcomes if o.verdict == Verdict.WRONG_ANSWER and not o.clipped)
    wrong = (each for each in wrong if not (each.reply and each.output == "None"))
    pairs = (_texts(attempt, each) for each in wrong if each.case.plain)
    return {pair for pair in pairs if not spacing.is_all_that_differs(*pair)}


def _texts(attempt: Attempt, outcome: Outcome) -> tuple[str, str]:
    """A call's values are written as a program would print them: a list has an item a line."""

    def as_printed(text: str) -> str:
        try:
            value = read_value(text)
        except ValueError:
            return text
        if isinstance(value, list | tuple):
            return "\n".join(spacing.squeezed(repr(item)) for item in value)
        return value if isinstance(value, str) else text

    expected, actual = attempt.texts(outcome)
    return (as_printed(expected), as_printed(actual)) if outcome.reply else (expected, actual)


def _worded(attempt: Attempt, message: str) -> str:
    if any(each.id == "line" and each.confidence == "confirmed" for each in attempt.findings):
        message = re.split(r"(?<=\.) ", message)[0]  # The usual cause may lie elsewhere.
    for printed, returned in FOR_CALLS.items() if attempt.of_calls else ():
        message = message.replace(printed, returned)
    return message
