"""Whether one part of an input spoils the next. That may resemble any mistake."""

from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.output.spacing import squeezed
from grader.explain.probes.evidence import RIGHT, meaning, printed
from grader.explain.shape.text import TextShape

MESSAGE = (
    "Your program is right on each problem in this input when it comes alone, but not when they "
    "come together. Is there a list or a counter that you set up once and never reset?"
)
MOST_BLOCKS = 30


def explain(attempt: Attempt) -> Iterator[Finding]:
    """For a kata with no `split`. With one, the example finds the very part."""
    shape = attempt.pool.shape
    if attempt.quick or attempt.pool.model.has("split") or not isinstance(shape, TextShape):
        return
    if any(each.kind == Kind.CAUSE or each.id == "unsteady" for each in attempt.findings):
        return
    for failure in [each for each in attempt.failures if each.case.small and each.case.plain][:1]:
        given = failure.case.input
        alone = [shape.write([block], given) for block in shape.read(given)]
        if 1 < len(alone) <= MOST_BLOCKS:
            runs = attempt.try_cases([failure.case] * len(alone), instead=alone)
            joined = "".join(each.output.rstrip("\n") + "\n" for each in runs)
            # Nothing is left over before the first. Other layout or order is another mistake.
            starts_alike = failure.output.split()[:1] == joined.split()[:1]
            differs = sorted(squeezed(failure.output)) != sorted(squeezed(joined))
            only_stops = squeezed(joined).startswith(squeezed(failure.output))
            if (
                starts_alike
                and differs
                and not only_stops
                and not attempt.judge.objection(failure.case, joined.encode())
            ):
                yield Finding("carry-over", MESSAGE, Kind.CAUSE, failure=failure)


def is_right_alone(attempt: Attempt) -> bool:
    """Of most of the parts that go wrong among others."""
    answers = attempt.once(_answers)
    return sum(alone == RIGHT for _, alone in answers) > len(answers) / 2


def differs_alone(attempt: Attempt) -> bool:
    answers = attempt.once(_answers)
    return sum(together != alone for together, alone in answers) > len(answers) / 2


def _answers(attempt: Attempt) -> list[tuple[str, str]]:
    """For a few wrong parts, the answer among others and the answer alone."""
    if not attempt.pool.model.has("split"):
        return []
    evidence, parts = attempt.evidence, attempt.evidence.parts
    wrong = (n for n in sorted(evidence.errors) if not parts[n].whole)
    shared = [n for n in wrong if len(evidence.probes[parts[n].probe].parts) > 1]
    cases = {n: attempt.pool.case_for(parts[n].case.input) for n in shared[:: 1 + len(shared) // 4]}
    known = {n: case for n, case in cases.items() if case}
    alone = zip(known, attempt.within_budget(list(known.values())), strict=False)
    return [(evidence.given[n], meaning(attempt.judge, o.case, printed(o))) for n, o in alone]
