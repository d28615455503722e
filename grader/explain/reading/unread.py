"""The end of the input makes no difference to what the program prints."""

import re
from collections.abc import Iterator, Sequence

from grader.explain.attempt import FINISHED, Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.inputs.carry_over import is_right_alone
from grader.explain.reading.rearranged import ADVICE, TRIED
from grader.explain.shape.text import TextShape
from grader.judge.verdicts import Outcome
from grader.load.kata.scripts import with_text

# What is left of an input, and what is said if the program does not miss the rest.
CUTS: dict[str, str] = {
    r"\s*\S+\s": "anything after the first word or number",
    r".*\n": "anything after the first line",
    r".*\n.*\n": "anything after the second line",
    r"(?s).*\n(?=\s*\S)": "the last line",
    r"(?s).*\s(?=\S)": "the last word or number",
}


def explain(attempt: Attempt) -> Iterator[Finding]:
    def unchanged(outcomes: Sequence[Outcome], cut: str) -> bool:
        inputs = [with_text(each.case.input, _kept(each, cut)) for each in outcomes]
        again = attempt.try_cases([each.case for each in outcomes], instead=inputs)
        pairs = zip(outcomes, again, strict=True)
        return all(
            (old.verdict in FINISHED, old.output) == (new.verdict in FINISHED, new.output)
            for old, new in pairs
        )

    failures = [each for each in attempt.failures if each.case.small and each.case.input.stdin.size]
    # What a dialogue reads depends on what it has read.
    if not failures or attempt.quick or attempt.of_calls:
        return
    if attempt.judge.kind(failures[0].case.input).interactive:
        return
    if attempt.found("unsteady", "constant", "unread", "reads-otherwise", "carry-over"):
        return
    if is_right_alone(attempt):
        return
    if any(each.verdict not in FINISHED or not each.output.strip() for each in failures):
        return
    # Of many problems, the last one's last line rarely matters, even to a right program.
    shape = attempt.pool.shape
    several = isinstance(shape, TextShape) and shape.layout.repeat != "once"
    for cut, what in list(CUTS.items())[: 3 if several else None]:
        if not (all(_kept(each, cut) for each in failures) and unchanged(failures[:1], cut)):
            continue
        cases = (attempt.pool.case_for(with_text(o.case.input, _kept(o, cut))) for o in failures)
        if all(c and c.answer == o.case.answer for c, o in zip(cases, failures, strict=True)):
            continue  # The solution does without it too.
        # By chance, the end of one input may not matter. It must matter in none.
        others = [
            o for o in (*attempt.outcomes, *attempt.variations) if o.case.small and _kept(o, cut)
        ]
        wrong = [each for each in others if each.failed][: 2 * TRIED]
        tried = [*wrong, *(each for each in others if not each.failed)][: 4 * TRIED]
        # With only two outputs, such as yes and no, most changes make no difference.
        varies = len({each.output for each in tried}) > 2
        if len(tried) >= TRIED and len(wrong) >= 2 and varies and unchanged(tried, cut):
            message = (
                f"Your program makes no use of {what} of the input: it prints the same without "
                "that. Check that it is read, and then that it can change the answer."
            )
            yield Finding("unread", message, Kind.SYMPTOM, advice=ADVICE)
            return


def _kept(outcome: Outcome, cut: str) -> str:
    """Nothing, if the cut would take nothing away."""
    text = outcome.case.input.text()
    match = re.match(cut, text)
    return match[0] if match and text[match.end() :].strip() else ""
