"""The report as Gradescope's results.json."""

import math
from collections.abc import Sequence

from grader.report import Options, table, wording
from grader.report.json import dumps
from grader.result import GroupResult, Result, Verdict

# Gradescope would otherwise take the report, and a student's output in it, for HTML.
AS_TEXT = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")
HELD_BACK = "This report is on the visible cases. Further cases count too, and are shown later.\n"


def render(
    results: Sequence[Result],
    options: Options,
    total: float | None = None,
    visibility: str = "visible",
) -> str:
    """`total` is a full mark. `visibility` is the hidden cases', and so the score's too."""
    cases = wording.named_cases(results, options)
    scale = total / math.fsum(case.max_points for _, case in cases) if total else 1
    tests = [
        {
            "name": name,
            "score": round(case.points * scale, 6),
            "max_score": round(case.max_points * scale, 6),
            "status": "passed" if case.verdict == Verdict.PASSED else "failed",
            "output": case.verdict.value,
            "visibility": visibility if case.hidden else "visible",
        }
        for name, case in cases
    ]
    score = round(math.fsum(_points(result, scale) for result in results), 6)
    if visibility != "visible" and any(case.hidden for _, case in cases):
        shown = [part for part in map(_visible_part, results) if part.cases]
        output = HELD_BACK + (
            f"\n{table.render(shown, options)}" if shown or options.refused else ""
        )
    else:
        output = table.render(results, options)
    return dumps({"score": score, "output": output, **AS_TEXT, "tests": tests})


def _points(result: Result, scale: float) -> float:
    if result.score == 100:
        return result.points * scale
    return wording.rounded_down(result.points * scale, result.max_points * scale)


def _visible_part(result: Result) -> Result:
    cases = tuple(case for case in result.cases if not case.hidden)
    failed = [case.verdict for case in cases if case.verdict != Verdict.PASSED]
    earned, most = math.fsum(c.points for c in cases), math.fsum(c.max_points for c in cases)
    part = result._replace(
        cases=cases,
        groups=(GroupResult("", len(cases) - len(failed), len(cases), earned, most),),
        points=earned,
        max_points=most,
        score=math.floor(1000 * earned / most + 1e-9) / 10 if most else 0,
    )
    if failed or result.verdict == Verdict.RULE_BROKEN:
        return part._replace(verdict=failed[0] if failed else result.verdict)
    # Even a finding would say that a hidden case fails.
    return part._replace(
        verdict=Verdict.PASSED, traps=(), notes=(), counterexample=None, unexplained=""
    )
