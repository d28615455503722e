"""Every way of explaining, in order, and the one loop that guards and budgets them."""

import importlib
from collections.abc import Sequence
from typing import Any

from grader.errors import GraderError
from grader.explain.attempt import Attempt, OutOfBudget
from grader.explain.finding import Finding, Kind
from grader.explain.probes.stored import pool_for
from grader.judge.hidden import HiddenInputs
from grader.judge.judge import Judge
from grader.judge.verdicts import Outcome
from grader.result import FoundTrap, Note, Result
from grader.run.program import Program

# Modules of this package, each with `explain(attempt)`. One that finds a complete account ends
# the list, so the simplest accounts come first.
EXPLAINERS = [
    "source.starter",
    "source.slips",
    "output.unresponsive",
    "runtime.unsteady",
    "traps.exact",
    "output.return_values",
    "output.garbage",
    "output.few_answers",
    "output.formatting",
    "reading.rearranged",
    "runtime.crash",
    "runtime.looping",
    "inputs.carry_over",
    "output.phrases",
    "output.never",
    "source.line",
    "reading.unread",
    "output.relations",
    "traps.likely",
    "source.one_turn",
    "runtime.sanitizers",
    "inputs.properties",
    "inputs.character",
    "output.error_patterns",
    "inputs.example",
]
# These run even then. An instructor's own hint is worth adding, and so is a check on it.
ALWAYS = (
    "traps.exact",
    "reading.rearranged",
    "traps.likely",
    "runtime.sanitizers",
    "inputs.example",
)


def explain(
    result: Result,
    judge: Judge,
    program: Program,
    outcomes: Sequence[Outcome],
    hidden: HiddenInputs,
    quick: bool,
) -> Result:
    """The result with its findings. Nothing that goes wrong here can change or lose the mark."""
    warnings, fingerprint = [], ""
    try:
        cases = [each.case for each in outcomes]
        pool = pool_for(judge, cases, hidden, not program.source.untouched)
    except GraderError as error:
        return result._replace(warnings=(str(error),))
    attempt = Attempt(judge, program, outcomes, pool, quick)
    for name in EXPLAINERS:
        attempt.renew_budget()
        try:
            if name in ALWAYS or not attempt.explained:
                for finding in importlib.import_module(f"{__package__}.{name}").explain(attempt):
                    attempt.findings.append(finding)
            is_named = attempt.explained or attempt.names_a_trap or attempt.found("unsteady")
            if name == "inputs.example" and not is_named:
                fingerprint = attempt.evidence.fingerprint if attempt.evidence.errors else ""
        except OutOfBudget:
            pass
        except GraderError as error:
            warnings.append(str(error))
        except Exception as error:
            warnings.append(f"The explainer `{name}` failed with {type(error).__name__}: {error}")

    told = list(enumerate(_worth_telling(attempt.findings)))
    traps = [
        FoundTrap(hint=f.message, title=f.title, **_fields(attempt, f, n))
        for n, f in told
        if f.title
    ]
    notes = [Note(message=f.message, **_fields(attempt, f, n)) for n, f in told if not f.title]
    return result._replace(
        traps=tuple(traps),
        notes=(*result.notes, *notes),
        counterexample=next((f.example for f in reversed(attempt.findings) if f.example), None),
        unexplained=fingerprint,
        warnings=tuple(dict.fromkeys(warnings)),
    )


def _worth_telling(findings: Sequence[Finding]) -> list[Finding]:
    """The most useful first, and none that a better one accounts for."""
    ranked = sorted((f for f in findings if f.message), key=lambda f: f.kind)
    if any(f.id == "line" and f.confidence == "confirmed" for f in ranked):
        ranked = [f for f in ranked if f.kind != Kind.LINE or f.confidence == "confirmed"]
        # A crash on another line is then only what the mistake leads to.
        line = next(f.place for f in ranked if f.id == "line")
        effects = [f for f in ranked if f.id.startswith("runtime.crash") and f.place != line]
        ranked.sort(key=lambda f: Kind.SYMPTOM if f in effects else f.kind)
    replaced = {name for f in ranked if f.confidence == "confirmed" for name in f.replaces}
    ranked = [f for f in ranked if f.title or f.id not in replaced]
    placed = {f.id for f in ranked if f.place}  # Two explainers may find the same thing.
    return [f for f in ranked if f.place or f.title or f.id not in placed]


def _fields(attempt: Attempt, finding: Finding, rank: int) -> dict[str, Any]:
    fields = {"id": finding.id, "confidence": finding.confidence, "advice": finding.advice}
    place = finding.place and {**finding.place._asdict(), "code": attempt.code_at(finding.place)}
    return {**fields, **(place or {}), "rank": rank}
