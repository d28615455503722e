"""Every way of explaining, in order, and the one loop that guards and budgets them."""

import importlib
from collections.abc import Sequence

from grader.errors import GraderError
from grader.explain.attempt import RUNS, Attempt, OutOfRuns
from grader.explain.traps.stored import pool_for
from grader.judge.judge import Judge
from grader.judge.verdicts import Outcome
from grader.result import FoundTrap, Note, Result
from grader.run.program import Program

# Modules of this package, each with `explain(attempt)`.
EXPLAINERS = [
    "starter",
    "traps.naming",
    "output",
    "reading",
    "example",
]


def explain(
    result: Result, judge: Judge, program: Program, outcomes: Sequence[Outcome], quick: bool
) -> Result:
    """The result with its findings. Nothing that goes wrong here can change or lose the mark."""
    pool = pool_for(judge, [each.case for each in outcomes], not program.source.untouched)
    attempt, warnings = Attempt(judge, program, outcomes, pool, quick), []
    for name in EXPLAINERS:
        attempt.runs_left = RUNS
        try:
            for finding in importlib.import_module(f"{__package__}.{name}").explain(attempt):
                attempt.findings.append(finding)
        except OutOfRuns:
            pass
        except GraderError as error:
            warnings.append(str(error))
        except Exception as error:
            warnings.append(f"The explainer `{name}` failed with {type(error).__name__}: {error}")

    told = [finding for finding in attempt.findings if finding.message]
    is_mystery = not warnings and not told and attempt.evidence.errors
    return result._replace(
        traps=tuple(FoundTrap(f.id, f.confidence, f.message, f.title) for f in told if f.title),
        notes=tuple(Note(f.id, f.message) for f in told if not f.title),
        counterexample=next((f.example for f in reversed(attempt.findings) if f.example), None),
        unexplained=attempt.evidence.fingerprint if is_mystery else "",
        warnings=tuple(dict.fromkeys(warnings)),
    )
