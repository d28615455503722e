"""Input that makes no difference to what the program prints: all of it, or its end."""

import re
from collections.abc import Iterator, Sequence

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.observations import is_right_alone, variations
from grader.explain.runner import FINISHED
from grader.explain.source.files import lacks
from grader.judge.verdicts import Outcome
from grader.load.kata.scripts import with_text

TRIED = 4  # Cases, at the least.
TENTHS = r"(?<=\d\.)[0-9]"
# Each pattern matches what is left of an input when that part is cut off.
CUTS = {
    "unread/after-first-word": r"\s*\S+\s",
    "unread/after-first-line": r".*\n",
    "unread/after-second-line": r".*\n.*\n",
    "unread/last-line": r"(?s).*\n(?=\s*\S)",
    "unread/last-word": r"(?s).*\s(?=\S)",
}


def never_reads(attempt: Attempt) -> Iterator[Finding]:
    """A library may read for it, so it must also do the same with no input at all."""
    failures = _failures_with_input(attempt)
    has_help = attempt.program.source.supplied or attempt.kata.project.build
    if has_help or any(each.verdict not in FINISHED for each in failures):
        return
    if not (failures and lacks(attempt, attempt.guide.reads)):
        return
    first = failures[0]
    without = attempt.runner.try_cases([first.case], instead=[with_text(first.case.input, "")])
    if len({each.output for each in (*failures, *without)}) == 1:
        yield Finding("unread/never", complete=attempt.wrong == attempt.failures)


def fractions(attempt: Attempt) -> Iterator[Finding]:
    """The program prints the same when each number's tenths change, and the answers do not."""
    failures = [each for each in _failures_with_input(attempt) if each.verdict in FINISHED]
    texts = {each: _with_other_tenths(each.case.input.text()) for each in failures}
    tried = [each for each in failures if texts[each] != each.case.input.text()][: 2 * TRIED]
    # With only two outputs, such as yes and no, most changes make no difference.
    if attempt.quick or len({each.output for each in tried}) < 3:
        return
    inputs = [with_text(each.case.input, texts[each]) for each in tried]
    again = attempt.runner.try_cases([each.case for each in tried], instead=inputs)
    if [each.output for each in again] == [each.output for each in tried]:
        solved = zip(tried, map(attempt.pool.case_for, inputs), strict=True)
        if not all(case and case.answer == old.case.answer for old, case in solved):
            yield Finding("unread/fractions", failure=tried[0], shows=_has_fraction)


def _with_other_tenths(text: str) -> str:
    return re.sub(TENTHS, lambda digit: str((int(digit[0]) + 5) % 10), text)


def _has_fraction(outcome: Outcome) -> bool:
    return bool(re.search(rf"{TENTHS}(?<!0)|\.0+[1-9]", outcome.case.input.text()))


def explain(attempt: Attempt) -> Iterator[Finding]:
    def unchanged(outcomes: Sequence[Outcome], cut: str) -> bool:
        inputs = [with_text(each.case.input, _kept(each, cut)) for each in outcomes]
        cases = [each.case for each in outcomes]
        details = any(each.verdict not in FINISHED for each in outcomes)
        again = attempt.runner.try_cases(cases, instead=inputs, crash_details=details)
        pairs = zip(outcomes, again, strict=True)
        return all(
            (old.verdict in FINISHED, old.output) == (new.verdict in FINISHED, new.output)
            for old, new in pairs
        )

    failures = _failures_with_input(attempt)
    # What a dialogue reads depends on what it has read.
    if not failures or attempt.quick or attempt.judge.kind(failures[0].case.input).interactive:
        return
    if is_right_alone(attempt):
        return
    if any(each.verdict not in FINISHED or not each.output.strip() for each in failures):
        return
    # Of many problems, the last one's last line rarely matters, even to a right program.
    layout = attempt.pool.layout
    several = layout and layout.repeat != "once"
    for name, cut in list(CUTS.items())[: 3 if several else None]:
        if not (all(_kept(each, cut) for each in failures) and unchanged(failures[:1], cut)):
            continue
        cases = (attempt.pool.case_for(with_text(o.case.input, _kept(o, cut))) for o in failures)
        if all(c and c.answer == o.case.answer for c, o in zip(cases, failures, strict=True)):
            continue  # The solution does without it too.
        # By chance, the end of one input may not matter. It must matter in none.
        others = [
            o for o in (*attempt.outcomes, *variations(attempt)) if o.case.small and _kept(o, cut)
        ]
        wrong = [each for each in others if each.failed][: 2 * TRIED]
        tried = [*wrong, *(each for each in others if not each.failed)][: 4 * TRIED]
        # With only two outputs, such as yes and no, most changes make no difference.
        varies = len({each.output for each in tried}) > 2
        if len(tried) >= TRIED and len(wrong) >= 2 and varies and unchanged(tried, cut):
            yield Finding(name)


def _failures_with_input(attempt: Attempt) -> list[Outcome]:
    small = (each for each in attempt.failures if each.case.small and not attempt.of_calls)
    return [each for each in small if each.case.input.stdin.size]


def _kept(outcome: Outcome, cut: str) -> str:
    """Nothing, if the cut would take nothing away."""
    text = outcome.case.input.text()
    match = re.match(cut, text)
    return match[0] if match and text[match.end() :].strip() else ""
