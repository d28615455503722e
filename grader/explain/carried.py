"""Whether one part of an input spoils the next. That may resemble any mistake."""

from grader.explain.attempt import Attempt
from grader.explain.traps.evidence import RIGHT, meaning, printed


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
