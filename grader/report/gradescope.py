"""The report as Gradescope's results.json."""

import math
from collections.abc import Sequence

from grader.report import Options, table, wording
from grader.report.json import dumps
from grader.result import Result, Verdict

# Gradescope would otherwise take the report, and a student's output in it, for HTML.
AS_TEXT = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")


def render(results: Sequence[Result], options: Options) -> str:
    tests = [
        {
            "name": name,
            "score": round(case.points, 6),
            "max_score": round(case.max_points, 6),
            "status": "passed" if case.verdict == Verdict.PASSED else "failed",
            "output": case.verdict.value,
            "visibility": "visible",  # Holding back a test would hold back the total too.
        }
        for name, case in wording.named_cases(results, options)
    ]
    score = round(math.fsum(map(_points, results)), 6)
    output = table.render(results, options)
    return dumps({"score": score, "output": output, **AS_TEXT, "tests": tests})


def _points(result: Result) -> float:
    if result.score == 100:
        return result.points
    return wording.rounded_down(result.points, result.max_points)
