"""The report as Gradescope's results.json."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from grader.messages import _
from grader.report import Options, table, wording
from grader.report.json import dumps
from grader.result import CaseResult, GroupResult, Result, Verdict

# Gradescope would otherwise take the report, and a student's output in it, for HTML.
AS_TEXT = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")


class HeldBack(NamedTuple):
    until: str  # Gradescope's `visibility` for the hidden cases, and so for the score.
    visible: Sequence[Result]  # Of the visible cases, graded alone.


def render(
    results: Sequence[Result],
    options: Options,
    total: float | None = None,
    held_back: HeldBack | None = None,
) -> str:
    """`total` is a full mark."""
    cases = wording.named_cases(results, options)
    scale = total / math.fsum(case.max_points for _name, case in cases) if total else 1
    hidden = [(name, case) for name, case in cases if case.hidden]
    if held_back and held_back.until != "visible" and hidden:
        shown = wording.named_cases(held_back.visible, options)
        tests = [_test(name, case, scale, "visible") for name, case in shown]
        tests += [_test(name, case, scale, held_back.until) for name, case in hidden]
        change = math.fsum(c.points for _name, c in cases if not c.hidden)
        change -= math.fsum(case.points for _name, case in shown)
        tests += _correction(round(change * scale, 6), held_back.until)
        output = _held_back_report(held_back.visible, options)
    else:
        tests = [_test(name, case, scale, "visible") for name, case in cases]
        output = table.render(results, options)
    score = round(math.fsum(_points(result, scale) for result in results), 6)
    return dumps({"score": score, "output": output, **AS_TEXT, "tests": tests})


def _test(name: str, case: CaseResult, scale: float, visibility: str) -> dict[str, object]:
    return {
        "name": name,
        "score": round(case.points * scale, 6),
        "max_score": round(case.max_points * scale, 6),
        "status": "passed" if case.verdict == Verdict.PASSED else "failed",
        "output": wording.verdict_name(case.verdict),
        "visibility": visibility,
    }


def _correction(points: float, visibility: str) -> list[dict[str, object]]:
    """What hidden cases change in the visible ones' points, so that the tests add up."""
    name = _("Change to the points of the visible cases")
    reason = _("Their points also depend on the further cases.")
    test = {"name": name, "score": points, "max_score": 0, "output": reason}
    return [{**test, "visibility": visibility}] if points else []


def _held_back_report(visible: Sequence[Result], options: Options) -> str:
    text = _("This report is on the visible cases. Further cases count too, and are shown later.")
    shown = [_as_shown(result) for result in visible if result.cases]
    return f"{text}\n\n{table.render(shown, options)}" if shown or options.refused else f"{text}\n"


def _points(result: Result, scale: float) -> float:
    if result.score == 100:
        return result.points * scale
    return wording.rounded_down(result.points * scale, result.max_points * scale)


def _as_shown(visible: Result) -> Result:
    """It has no groups, as they count hidden cases too. A pass has no findings."""
    passed = sum(case.verdict == Verdict.PASSED for case in visible.cases)
    whole = GroupResult("", passed, len(visible.cases), visible.points, visible.max_points)
    if passed < len(visible.cases):
        return visible._replace(groups=(whole,))
    rules = tuple(note for note in visible.notes if note.id == "rule-broken")
    return visible._replace(groups=(whole,), traps=(), notes=rules, counterexample=None)
