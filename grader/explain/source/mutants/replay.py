"""Lets each kind make its requests and judge their results, though a host does the running."""

from grader.errors import GraderError
from grader.explain.source.mutants.batch import CRASH, Result
from grader.explain.source.mutants.host import Request
from grader.judge.judge import Judge
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case, Input
from grader.run.program import Program
from grader.run.sandbox.box import Limits, Run, Written


class Asked(Exception):
    """A kind has asked for a run whose result is not at hand."""

    def __init__(self, request: Request) -> None:
        self.request = request


class Replay:
    def __init__(self, judge: Judge, program: Program) -> None:
        self._judge, self._program = judge, program
        self._view = program.through(self._answer)
        self._requests: dict[Input, Request | None] = {}
        self._suite: Request | None = None
        self._next: tuple[Request, Result] | None = None
        self._is_live = False
        self.wants_rehearsal = False  # Whether a kind has asked for a second run of some case.
        self._verdicts: dict[tuple[Input, Result], bool] = {}
        self._last: tuple[Result, Program] | None = None

    def request(self, case: Case) -> Request | None:
        """None if the kind judges the case without a run. All tests of a suite share one."""
        if case.input not in self._requests:
            self._requests[case.input] = None
            try:
                self._view.run(case.input, self._judge.limits(self._view, case))
            except Asked as asked:
                if asked.request.is_suite:
                    self._suite = self._suite or asked.request
                is_suite = asked.request.is_suite
                self._requests[case.input] = self._suite if is_suite else asked.request
        return self._requests[case.input]

    def rehearse(self, case: Case) -> None:
        """Runs a case in the ordinary way, from which its kind may learn to ask differently."""
        self._is_live = True
        self._view.run(case.input, self._judge.limits(self._view, case))
        self._is_live = False
        self._requests.clear()
        self._verdicts.clear()

    def passes(self, case: Case, result: Result) -> bool:
        key = case.input, result._replace(steps=0, notes=b"")
        if key not in self._verdicts:
            outcome = self.outcome(case, case.input, result) if result.ending < CRASH else None
            self._verdicts[key] = bool(outcome and not outcome.failed)
        return self._verdicts[key]

    def outcome(self, case: Case, given: Input, result: Result) -> Outcome | None:
        """The result is for the input `given`. None if it is not enough to judge by."""
        request, view = self.request(case._replace(input=given)), self._view
        assert request
        if request.is_suite:  # A kind keeps a suite's verdicts for each program.
            if not (self._last and self._last[0] is result):
                self._last = result, self._program.through(self._answer)
                self._next = request, result
            view = self._last[1]
        else:
            self._next = request, result
        try:
            run = view.run(given, self._judge.limits(view, case))
            return self._judge.outcome(view, case, run, given=given)
        except Asked:
            self.wants_rehearsal |= not request.is_suite
            return None
        except GraderError:  # As when a mutant seems to defeat the tests.
            return None
        finally:
            self._next = None

    def _answer(self, program: Program, given: Input, limits: Limits) -> Run:
        if self._is_live:
            return program.run_command(given, limits)
        if not self._next:
            raise Asked(Request(program, given, limits))
        (request, result), self._next = self._next, None
        output = result.output
        if request.is_suite:
            output = output.replace(request.limits.lap_mark, limits.lap_mark)
        files = {
            name: Written("missing") if content is None else Written("file", content)
            for name, content in zip(given.collect, result.files, strict=True)
        }
        return Run(result.ending, "", output, b"", 0, 0, files, result.reads)
