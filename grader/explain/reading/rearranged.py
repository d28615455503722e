"""Input that is never read, read past its end, or read in the wrong order or unit."""

import functools
import itertools
import re
from collections.abc import Callable, Iterator, Sequence

from grader.explain.attempt import ENDLESS, Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.inputs.carry_over import is_right_alone
from grader.explain.quoting import ORDINALS
from grader.explain.shape.text import TextShape
from grader.explain.source.files import lacks
from grader.judge.verdicts import Outcome
from grader.load.kata.scripts import with_text

END_OF_INPUT = (
    "Your program tried to read more input than there is. Check how many lines or numbers it "
    "reads, and how it knows when to stop."
)
ADVICE = "Print each value to standard error just after you read it, and compare with the input."
TRIED = 4  # Cases, before all are.
MOST_MOVED = 5  # Values in an input. They can be moved in 16 ways.
MANY_CASES = 20  # With fewer, one of so many orders may pass by chance.
Rewrite = Callable[[str], str]
# Other ways to write an input, and what is said if the program is right on that.
REWRITES: dict[Rewrite, str] = {
    lambda text: text + "\n": "with one more line break at its end. Your program only deals with "
    "the last value once something follows it, but the input can also just end",
    lambda text: text.replace(" ", "\n"): "with each value on a line of its own. The input has "
    "several values on a line, and your program takes a whole line for one value",
    lambda text: re.sub(r"\n(?=.)", " ", text): "with all the values on one line. The input has "
    "them on several lines",
    lambda text: re.sub(
        r"\A(.*)\n(.+)\n?\Z", r"\2\n\1\n", text
    ): "with its two lines exchanged, so it reads them in the wrong order",
    lambda text: re.sub(r"(?m)^(\d+) (\d+)$", r"\2 \1", text): "with the two numbers on a line "
    "exchanged. Check which of them comes first, and that you use them that way round",
}
WITHOUT_COUNT: tuple[Rewrite, str] = (
    lambda text: re.sub(r"^\s*\S+\s", "", text),
    "without its first number. That number says how many follow, and your program takes it for one "
    "of them",
)

MOVED = (
    "with its {} value in {} place. Check that you read the values in the statement's order, and "
    "that you use them that way round"
)


def explain(attempt: Attempt) -> Iterator[Finding]:
    # A trap's hint may not say why the program crashes.
    if attempt.of_calls or (attempt.explained and not attempt.names_a_trap):
        return
    pattern = attempt.program.language.end_of_input or "(?!)"
    if crashes := [each for each in attempt.failures if re.search(pattern, each.error)]:
        place = attempt.place_in(crashes[0].error, attempt.guide.innermost_last)
        told = Finding("end-of-input", END_OF_INPUT, Kind.CAUSE, place=place, advice=ADVICE)
        yield told if attempt.explained else told._replace(failure=crashes[0])
    failures = [each for each in attempt.failures if each.case.small and each.case.input.stdin.size]
    if not failures or attempt.explained or attempt.found("unsteady"):
        return
    if lacks(attempt, attempt.guide.reads):
        message = "Your program never reads the input. Everything must come from standard input."
        yield Finding("unread", message, Kind.CAUSE, complete=attempt.wrong == attempt.failures)
    elif not (attempt.quick or attempt.found("no-output") or is_right_alone(attempt)):
        yield from _rewritten(attempt, failures)


def _rewritten(attempt: Attempt, failures: Sequence[Outcome]) -> Iterator[Finding]:
    if any(each.verdict in ENDLESS for each in failures):
        return
    shape = attempt.pool.shape
    has_count = isinstance(shape, TextShape) and shape.layout.starts_with_count
    first = failures[0].case
    rewrites = [*REWRITES.items(), *([WITHOUT_COUNT] if has_count else []), *_moves(attempt)]
    inputs = {
        (rewrite, what): given
        for rewrite, what in rewrites
        if (given := with_text(first.input, rewrite(first.input.text()))).key != first.input.key
    }
    tries = attempt.try_cases([first] * len(inputs), instead=list(inputs.values()))
    for (rewrite, what), outcome in zip(inputs, tries, strict=True):
        if outcome.failed:
            continue
        attempt.renew_budget()
        # A change that mends these but spoils those that passed shows nothing.
        passing = [each for each in attempt.outcomes if not each.failed and each.case.small]
        more = [*failures[1:][-TRIED:], *passing[:TRIED]]
        answers = {each.case.answer.key for each in (failures[0], *more)}
        if len(answers) > 2 and _passes(attempt, more, rewrite) and _passes_too(attempt, rewrite):
            message = f"Your program would be right if the input came {what}."
            yield Finding(
                "reads-otherwise", message, Kind.CAUSE, advice=ADVICE, failure=failures[0]
            )
            return


def _moves(attempt: Attempt) -> Iterator[tuple[Rewrite, str]]:
    """Where every input is a few values: each move of one that can change the right answer."""
    cases = [each.case for each in attempt.outcomes if each.case.small] + attempt.pool.variations
    count, *others = {len(each.input.text().split()) for each in cases}
    if others or not 2 < count <= MOST_MOVED or len(cases) < MANY_CASES:
        return
    # Moving a value one place back is the same as moving its neighbour on.
    moves = [(a, b) for a, b in itertools.permutations(range(count), 2) if b != a - 1]
    tries = {
        with_text(case.input, _moved(*move, case.input.text())): (move, case)
        for case in cases[:TRIED]
        for move in moves
    }
    telling = set()
    for given, solved in attempt.pool.predictor.solve(list(tries)).items():
        move, case = tries[given]
        if attempt.judge.objection(case, solved.answer.output.read()):
            telling.add(move)
    for old, new in sorted(telling):
        yield functools.partial(_moved, old, new), MOVED.format(ORDINALS[old], ORDINALS[new])


def _moved(old: int, new: int, text: str) -> str:
    words = text.split()
    words.insert(new, words.pop(old))
    return re.sub(r"\S+", lambda _: words.pop(0), text)


def _passes_too(attempt: Attempt, rewrite: Rewrite) -> bool:
    """On most variations, if there are any. Some may show another mistake."""
    cases = attempt.pool.variations[: 3 * TRIED]
    inputs = [with_text(case.input, rewrite(case.input.text())) for case in cases]
    return sum(each.failed for each in attempt.try_cases(cases, instead=inputs)) <= len(cases) / 10


def _passes(attempt: Attempt, outcomes: Sequence[Outcome], rewrite: Rewrite) -> bool:
    cases = [each.case for each in outcomes]
    inputs = [with_text(case.input, rewrite(case.input.text())) for case in cases]
    if all(new.key == case.input.key for new, case in zip(inputs, cases, strict=True)):
        return False
    return not any(each.failed for each in attempt.try_cases(cases, instead=inputs))
