"""A program that would be right if its input were written in another order or layout."""

import functools
import itertools
import re
from collections.abc import Callable, Iterator, Sequence

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.observations import is_right_alone
from grader.explain.runner import ENDLESS
from grader.explain.source.search.build import first_build
from grader.judge.verdicts import Outcome
from grader.load.kata.scripts import with_text

TRIED = 4  # Cases, before all are.
MOST_MOVED = 5  # Values in an input. They can be moved in 16 ways.
MANY_CASES = 20  # With fewer, one of so many orders may pass by chance.
Rewrite = Callable[[str], str]
REWRITES: dict[str, Rewrite] = {
    "last-break": lambda text: text + "\n",
    "value-a-line": lambda text: text.replace(" ", "\n"),
    "one-line": lambda text: re.sub(r"\n(?=.)", " ", text),
    "lines-exchanged": lambda text: re.sub(r"\A(.*)\n(.+)\n?\Z", r"\2\n\1\n", text),
    "numbers-exchanged": lambda text: re.sub(r"(?m)^(\d+) (\d+)$", r"\2 \1", text),
}


def explain(attempt: Attempt) -> Iterator[Finding]:
    failures = [each for each in attempt.failures if each.case.small and each.case.input.stdin.size]
    if attempt.of_calls or attempt.quick or not failures or is_right_alone(attempt):
        return
    if any(each.verdict in ENDLESS for each in failures):
        return
    first = failures[0].case
    rewrites = [
        (rewrite, found, given)
        for rewrite, found in _rewrites(attempt)
        if (given := with_text(first.input, rewrite(first.input.text()))).key != first.input.key
    ]
    inputs = [given for _, _, given in rewrites]
    if attempt.guide.mutants.get("stays") and attempt.builder.can_build(3):
        first_build(attempt)  # The search will need it, and its host makes these runs far quicker.
    tries = attempt.runner.try_cases([first] * len(inputs), instead=inputs, crash_details=False)
    for (rewrite, found, _), outcome in zip(rewrites, tries, strict=True):
        if outcome.failed:
            continue
        attempt.budget.renew()
        # A change that mends these but spoils those that passed shows nothing.
        passing = [each for each in attempt.outcomes if not each.failed and each.case.small]
        more = [*failures[1:][-TRIED:], *passing[:TRIED]]
        answers = {each.case.answer.key for each in (failures[0], *more)}
        if (
            len(answers) > 2
            and not (found.name.endswith("exchanged") and _is_symmetric(attempt, more, rewrite))
            and _passes(attempt, more, rewrite)
            and _passes_variations(attempt, rewrite)
        ):
            shows = functools.partial(_is_mended, attempt, rewrite)
            yield found._replace(failure=failures[0], shows=shows)


def _is_symmetric(attempt: Attempt, outcomes: Sequence[Outcome], rewrite: Rewrite) -> bool:
    """If the order does not change the right answer, there is no wrong order to read in."""
    cases = {with_text(o.case.input, rewrite(o.case.input.text())): o.case for o in outcomes}
    solved = attempt.pool.predictor.solve(list(cases))
    return len(solved) == len(cases) and not any(
        attempt.judge.objection(cases[given], each.answer.output.read())
        for given, each in solved.items()
    )


def _is_mended(attempt: Attempt, rewrite: Rewrite, failure: Outcome) -> bool:
    given = failure.case.input
    rewritten = with_text(given, rewrite(given.text()))
    return not attempt.runner.run([failure.case], instead=[rewritten])[0].failed


def _rewrites(attempt: Attempt) -> Iterator[tuple[Rewrite, Finding]]:
    """Other ways to write an input, each with the finding if the program is right on that."""
    for name, rewrite in REWRITES.items():
        yield rewrite, Finding(f"reads-otherwise/{name}")
    if (layout := attempt.pool.layout) and layout.starts_with_count:
        yield lambda text: re.sub(r"^\s*\S+\s", "", text), Finding("reads-otherwise/no-count")
    for old, new in _moves(attempt):
        positions = {"old": old + 1, "new": new + 1}
        yield functools.partial(_moved, old, new), Finding("reads-otherwise", positions)


def _moves(attempt: Attempt) -> list[tuple[int, int]]:
    """Where every input is a few values: each move of one that can change the right answer."""
    cases = [*(each.case for each in attempt.outcomes), *attempt.pool.variations]
    cases = [case for case in cases if case.small]
    count, *others = {len(each.input.text().split()) for each in cases}
    if others or not 2 < count <= MOST_MOVED or len(cases) < MANY_CASES:
        return []
    # Moving a value one place back is the same as moving its neighbour on.
    moves = [(a, b) for a, b in itertools.permutations(range(count), 2) if b != a - 1]
    tries = {
        with_text(case.input, _moved(*move, case.input.text())): (move, case)
        for case in cases[:TRIED]
        for move in moves
    }
    significant = set()
    for given, solved in attempt.pool.predictor.solve(list(tries)).items():
        move, case = tries[given]
        if attempt.judge.objection(case, solved.answer.output.read()):
            significant.add(move)
    return sorted(significant)


def _moved(old: int, new: int, text: str) -> str:
    words = text.split()
    words.insert(new, words.pop(old))
    return re.sub(r"\S+", lambda _: words.pop(0), text)


def _passes_variations(attempt: Attempt, rewrite: Rewrite) -> bool:
    """On most variations, if there are any. Some may show another mistake."""
    cases = [case for case in attempt.pool.variations if case.small][: 3 * TRIED]
    inputs = [with_text(case.input, rewrite(case.input.text())) for case in cases]
    return (
        sum(each.failed for each in attempt.runner.try_cases(cases, instead=inputs))
        <= len(cases) / 10
    )


def _passes(attempt: Attempt, outcomes: Sequence[Outcome], rewrite: Rewrite) -> bool:
    cases = [each.case for each in outcomes]
    inputs = [with_text(case.input, rewrite(case.input.text())) for case in cases]
    if all(new.key == case.input.key for new, case in zip(inputs, cases, strict=True)):
        return False
    return not any(each.failed for each in attempt.runner.try_cases(cases, instead=inputs))
