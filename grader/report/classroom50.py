"""The report as Classroom 50's result.json, whose scores are whole numbers that add up."""

import itertools
import math
import os
from collections.abc import Sequence
from datetime import datetime, timezone

from grader.report import Options, wording
from grader.report.json import dumps
from grader.result import CaseResult, Result, Verdict

FROM_ENVIRONMENT = {
    "classroom": "CLASSROOM",
    "assignment": "ASSIGNMENT",
    "assignment_type": "ASSIGNMENT_TYPE",
    "owner": "OWNER",
    "submission": "SUBMISSION_TAG",
    "commit": "COMMIT_URL",
    "release": "RELEASE_URL",
    "review": "REVIEW_URL",
}
FEWEST_UNITS = 1000  # Fine enough for a percentage with one decimal.


def render(results: Sequence[Result], options: Options, total: float | None = None) -> str:
    """`total` is a full mark."""
    cases = wording.named_cases(results, options)
    passed = [case.verdict == Verdict.PASSED for _, case in cases]
    # With the passes first, their sum is rounded down once rather than case by case.
    shares = [case.points / case.max_points if case.max_points else 0 for _, case in cases]
    order = sorted(range(len(cases)), key=lambda n: -shares[n])
    worth = dict(zip(order, _whole([cases[n][1] for n in order], total), strict=True))
    sums = itertools.accumulate((worth[n] * share for n, share in enumerate(shares)), initial=0)
    earned = _steps([math.floor(each + 1e-6) for each in sums])
    tests = [
        {"test-name": name, "passed": passed[n], "score": earned[n], "max-score": worth[n]}
        for n, (name, _) in enumerate(cases)
    ]
    about = {key: os.environ.get(name, "") for key, name in FROM_ENVIRONMENT.items()}
    about["review"] = about["review"] or about["commit"]
    about["datetime"] = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
    totals = {"score": sum(earned), "max-score": sum(worth.values())}
    return dumps({"schema": "classroom50/result/v1", **about, **totals, "tests": tests})


def _whole(cases: list[CaseResult], wanted: float | None) -> list[int]:
    """Fractions are scaled by a power of ten. Only the whole list adds up to the top score."""
    points = [case.max_points for case in cases]
    if not any(points):
        return [0] * len(points)
    if not wanted and all(case.points % 1 == case.max_points % 1 == 0 for case in cases):
        return list(map(int, points))
    total = math.fsum(points)
    power = max(0, math.ceil(math.log10(FEWEST_UNITS / total) - 1e-9))
    scale = wanted / total if wanted else 10**power
    top = round(total * scale)
    last = max(n for n, each in enumerate(points) if each)
    marks = [
        top if n >= last else min(math.floor(running * scale + 1e-6), top - 1)
        for n, running in enumerate(itertools.accumulate(points))
    ]
    return _steps([0, *marks])


def _steps(sums: list[int]) -> list[int]:
    return [after - before for before, after in itertools.pairwise(sums)]
