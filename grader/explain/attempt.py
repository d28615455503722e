"""What an explainer is given."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from grader.explain.budget import Budget
from grader.explain.builder import Builder
from grader.explain.guide import Guide
from grader.explain.probes.pool import Pool
from grader.explain.runner import Runner
from grader.judge.judge import Judge
from grader.judge.verdicts import Outcome
from grader.load.kata.kata import Kata
from grader.load.submission import Submission
from grader.result import Verdict
from grader.run.program import Program

WITH_TESTS = 6  # How many times as long a build takes when it includes a suite and its framework.


class Attempt(NamedTuple):
    """A failing program and how it fared on the visible cases. It holds no hidden case."""

    judge: Judge
    program: Program
    outcomes: list[Outcome]
    failures: list[Outcome]  # The smallest input first.
    pool: Pool
    guide: Guide
    quick: bool  # Whether to leave out what is costly.
    budget: Budget
    runner: Runner
    builder: Builder
    observed: dict[object, Any]  # The cache of `observations.observation`.
    classmates: Sequence[Submission] = ()  # Right programs. Nothing of them is ever shown.

    @classmethod
    def of(
        cls,
        judge: Judge,
        program: Program,
        outcomes: Sequence[Outcome],
        pool: Pool,
        guide: Guide,
        quick: bool = False,
    ) -> "Attempt":
        failures = [each for each in outcomes if each.failed]
        failures.sort(key=lambda each: judge.kind(each.case.input).size(each.case))
        budget = Budget()
        runner = Runner(judge, program, outcomes, budget)
        has_tests = any(judge.kind(each.case.input).judges_itself for each in outcomes)
        price = guide.build_seconds * (WITH_TESTS if has_tests else 1)
        builder = Builder(judge, program.source, guide._replace(build_seconds=price), budget)
        facts = judge, program, list(outcomes), failures, pool, guide, quick
        return cls(*facts, budget, runner, builder, {})

    @property
    def kata(self) -> Kata:
        return self.judge.kata

    @property
    def wrong(self) -> list[Outcome]:
        """The wrong answers whose whole output is known, and is what was wrong."""
        return list(filter(self.has_wrong_output, self.failures))

    def has_wrong_output(self, outcome: Outcome) -> bool:
        is_other = outcome.instead or self.judge.kind(outcome.case.input).judges_itself
        return outcome.verdict == Verdict.WRONG_ANSWER and not (outcome.clipped or is_other)

    @property
    def traits(self) -> set[str]:
        """The fields that are true of a failing case's kind, by which the catalogue is worded."""
        found = set()
        for given in (each.case.input for each in self.failures or self.outcomes):
            kind = self.judge.kind(given)
            fields = {
                "interactive": kind.interactive,
                "echoes": kind.echoes,
                "judges_itself": kind.judges_itself,
                "returns_value": given.kind.returns_value,
                "is_test_code": given.is_test_code,
            }
            found |= {name for name, is_set in fields.items() if is_set}
        return found

    @property
    def of_calls(self) -> bool:
        return any(each.case.input.kind.returns_value for each in self.failures)
