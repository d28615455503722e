"""What an explainer is given, and what it gives back."""

import functools
from collections.abc import Sequence
from typing import Literal, NamedTuple

from grader.explain.traps.evidence import Evidence, observe
from grader.explain.traps.probes import Mix, Pool
from grader.judge.judge import Judge
from grader.judge.verdicts import Outcome
from grader.load.cases import Case
from grader.result import Counterexample, Verdict
from grader.run.program import Program

# Runs, not seconds, so that a busy machine finds the same things.
RUNS = 80
TIME_OUT_RUNS = 40  # What a time-out counts as, since the student waits for it.


class Finding(NamedTuple):
    id: str
    message: str
    confidence: Literal["confirmed", "likely"] = "confirmed"
    title: str = ""  # Only a trap has one.
    forms: Mix = ()  # Those that the program behaves like.
    example: Counterexample | None = None  # A finding with no message carries only this.
    complete: bool = False  # Whether it accounts for every failure, leaving nothing to explain.


class Attempt:
    """A failing program and how it fared. It holds no hidden case, so none can leak."""

    def __init__(
        self, judge: Judge, program: Program, outcomes: Sequence[Outcome], pool: Pool, quick: bool
    ) -> None:
        self.judge, self.kata, self.program, self.pool = judge, judge.kata, program, pool
        self.outcomes = [outcome for outcome in outcomes if not outcome.case.hidden]
        self.failures = [outcome for outcome in self.outcomes if outcome.failed]
        self.quick = quick  # Whether to leave out what is costly.
        self.findings: list[Finding] = []  # Those of the explainers that came earlier.
        self.runs_left = RUNS  # Each explainer starts afresh.

    @property
    def explained(self) -> bool:
        return any(finding.complete for finding in self.findings)

    @functools.cached_property
    def evidence(self) -> Evidence:
        """The program's answers to the pool's probes."""
        return observe(self.judge, self.program, self.pool.probes, self.outcomes)

    def try_cases(self, cases: Sequence[Case]) -> list[Outcome]:
        """Run further inputs, which never affect the mark. Raises OutOfRuns past the budget."""
        if self.runs_left <= 0:
            raise OutOfRuns
        outcomes = self.judge.outcomes(self.program, cases)
        timed_out = any(outcome.verdict == Verdict.TIME_LIMIT for outcome in outcomes)
        self.runs_left -= TIME_OUT_RUNS if timed_out else len(cases)
        return outcomes


class OutOfRuns(Exception):
    """Ends an explainer. What it has found so far is kept."""
