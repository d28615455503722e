"""Further runs of a failing program, within the budget. They never affect the mark."""

from collections.abc import Callable, Sequence

from grader.explain.budget import RUNS, Budget
from grader.judge.judge import Judge
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case, Input
from grader.result import Verdict
from grader.run.program import Program
from grader.run.sandbox.box import Limits
from grader.run.shared import shared_runs

FINISHED = (Verdict.PASSED, Verdict.WRONG_ANSWER)
ENDLESS = (Verdict.TIME_LIMIT, Verdict.OUTPUT_LIMIT, Verdict.MEMORY_LIMIT)
BATCH = 4  # Cases between looks at the budget.
# Gives the outcomes of those cases, with these inputs, that it can run quickly, by their indexes.
# A crash comes with no output and no error.
Shortcut = Callable[[Sequence[Case], Sequence[Input]], dict[int, Outcome]]


class Runner:
    def __init__(
        self, judge: Judge, program: Program, outcomes: Sequence[Outcome], budget: Budget
    ) -> None:
        self._judge, self._program, self._budget = judge, program, budget
        slowest = max((each.seconds for each in outcomes if each.verdict in FINISHED), default=0)
        self._patience = 0.25 * program.language.time_factor + 3 * slowest
        self._ever_finishes = any(each.verdict in FINISHED for each in outcomes)
        self.shortcut: Shortcut = lambda cases, inputs: {}

    def limits(self, case: Case) -> Limits:
        """A small input is given up on sooner than when it is marked."""
        limits = self._judge.limits(self._program, case)
        return limits if case.large else limits._replace(cpu=min(limits.cpu, self._patience))

    def can_take(self, case: Case) -> bool:
        """A made-up call may hold a value that this language has no type for."""
        return not self._judge.unfit([case], self._program.language)

    def try_cases(
        self,
        cases: Sequence[Case],
        program: Program | None = None,
        instead: Sequence[Input] = (),
        crash_details: bool = True,
    ) -> list[Outcome]:
        """The outcomes of further inputs. Raises OutOfBudget when the budget is spent.

        With `instead`, those inputs are run, and judged as if they were the cases' own. Without
        `crash_details`, a crash may have only its verdict, which can save a run.
        """
        self._budget.take_runs(len(cases))
        return self.run(cases, program, instead, crash_details)

    def within_budget(self, cases: Sequence[Case]) -> list[Outcome]:
        """The outcomes of as many of these as an allowance of their own permits."""
        outcomes = []
        self._budget.renew()
        if self._budget.seconds > 0:  # It remembers them, and is quickest with all at once.
            self.shortcut(cases[:RUNS], [case.input for case in cases[:RUNS]])
        for start in range(0, len(cases), BATCH):
            if self._budget.seconds > 0:
                outcomes += self.try_cases(cases[start : start + BATCH])
        self._budget.renew()
        return outcomes

    def run(
        self,
        cases: Sequence[Case],
        program: Program | None = None,
        instead: Sequence[Input] = (),
        crash_details: bool = True,
    ) -> list[Outcome]:
        """As `try_cases`, but the cases are run and charged even if the budget is spent."""
        inputs = instead or [case.input for case in cases]
        found = {} if program else self.shortcut(cases, inputs)
        if crash_details:
            found = {index: each for index, each in found.items() if each.verdict in FINISHED}
        for means in (self._run_together, self._run_apart):
            rest = [index for index in range(len(cases)) if index not in found]
            others = [cases[index] for index in rest], [inputs[index] for index in rest]
            found |= {rest[n]: each for n, each in means(program or self._program, *others).items()}
        return [found[index] for index in range(len(cases))]

    def _run_together(
        self, program: Program, cases: Sequence[Case], inputs: Sequence[Input]
    ) -> dict[int, Outcome]:
        """Those that end well in one process, if the language has a host for that."""
        if program is self._program and not self._ever_finishes:
            return {}
        judge = self._judge
        limits = (judge.limits(program, case) for case in cases)
        runs = dict(shared_runs(program, list(zip(inputs, limits, strict=True))))
        self._budget.spend(sum(each.seconds for each in runs.values()))
        return {
            n: judge.outcome(program, cases[n], run, given=inputs[n]) for n, run in runs.items()
        }

    def _run_apart(
        self, program: Program, cases: Sequence[Case], inputs: Sequence[Input]
    ) -> dict[int, Outcome]:
        tasks = [(given, self.limits(case)) for given, case in zip(inputs, cases, strict=True)]
        judged = self._judge.outcome
        outcomes = program.run_all(
            tasks, lambda n, run: judged(program, cases[n], run, given=inputs[n])
        )
        # A program that sleeps costs the student as much as one that loops.
        seconds = sum(
            limits.cpu if each.verdict == Verdict.TIME_LIMIT else each.seconds
            for each, (_, limits) in zip(outcomes, tasks, strict=True)
        )
        self._budget.spend(seconds)
        return dict(enumerate(outcomes))
