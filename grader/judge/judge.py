"""The kata's side of grading. Whatever depends on a case's kind is passed on to that kind."""

import contextlib
import functools
from collections.abc import Iterator, Sequence

from grader.errors import Fault, KataError
from grader.judge.context import Context
from grader.judge.kind import Kind
from grader.judge.verdicts import KEPT_BYTES, Outcome
from grader.judge.wrapped import WrappedProgram
from grader.load.kata.cases import Case, Input
from grader.load.kata.kata import Kata
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.parallel import default_jobs
from grader.result import Difference, Note
from grader.run.program import Program
from grader.run.sandbox.box import DISK, Limits, Run
from grader.run.sandbox.modes import Sandbox, contained
from grader.run.shared import shared_runs


class Judge(Context):
    """Its `kata` has no cases."""

    def __init__(self, kata: Kata, sandbox: Sandbox, jobs: int) -> None:
        super().__init__(kata, sandbox, jobs)
        self._kinds: dict[str, Kind] = {}
        for name, kind in kata.known_kinds.items():
            assert issubclass(kind, Kind)
            self._kinds[name] = kind(self, _of_kind(name, kata.cases))
        self.broken_rules = functools.partial(_broken_rules, kata)
        self._unfit_in = functools.partial(self.unfit, kata.cases)

    def only_for(self, cases: Sequence[Case]) -> "Judge":
        """A judge that holds no other case, and shares no program or sandbox with this one."""
        judge = Judge(self.kata._replace(cases=tuple(cases)), self.sandbox, self.jobs)
        for name in (kind.inputs.name for kind in self.kata.kinds):
            judge._kinds[name] = self._kinds[name].only_for(judge, _of_kind(name, cases))
        return judge

    def kind(self, given: Input) -> Kind:
        return self._kinds[given.kind.name]

    def kind_named(self, name: str) -> Kind:
        """By a counterexample's `kind`. One that no kind has is a whole program's."""
        return self._kinds.get(name, self._kinds[""])

    def start(self, source: Submission, disk: int = DISK) -> Program:
        """The source, built to take this kata's inputs. Raises CompileError."""
        if faults := self._unfit_in(source.language):
            raise KataError(*faults)
        source = source._replace(packages=self.kata.packages)
        first = next((kind.inputs.name for kind in self.kata.kinds), "")
        return WrappedProgram(source, self._kinds, first, self.sandbox, self.jobs, disk)

    def unfit(self, cases: Sequence[Case], language: Language) -> list[Fault]:
        """The cases that cannot be put to a program in this language."""
        kinds = self._kinds.items()
        return [f for name, kind in kinds for f in kind.unfit(_of_kind(name, cases), language)]

    def limits(self, program: Program, case: Case) -> Limits:
        return self.kind(case.input).limits(super().limits(program, case), case)

    def confirmed_passes(
        self, program: Program, cases: Sequence[Case]
    ) -> tuple[list[Outcome], list[Case]]:
        """The passes that need no process of their own, and the cases that are left to run."""
        tasks = [(case.input, self.limits(program, case)) for case in cases]
        passes: dict[int, Outcome] = {}
        for place, run in shared_runs(program, tasks):
            case = cases[place]
            outcome = self.kind(case.input).first_outcome(program, case, run, KEPT_BYTES)
            if not outcome.failed:
                passes[place] = outcome
        return [*passes.values()], [case for n, case in enumerate(cases) if n not in passes]

    def outcomes(self, program: Program, cases: Sequence[Case]) -> list[Outcome]:
        by_kind = {
            name: iter(self._kinds[name].outcomes(program, _of_kind(name, cases)))
            for name in dict.fromkeys(case.input.kind.name for case in cases)
        }
        return [next(by_kind[case.input.kind.name]) for case in cases]

    def outcome(
        self,
        program: Program,
        case: Case,
        run: Run,
        kept: int = KEPT_BYTES,
        given: Input | None = None,
    ) -> Outcome:
        """`given` is the run's input, if that was not the case's own."""
        return self.kind(case.input).outcome(program, case, run, kept, given)

    def objection(self, case: Case, output: bytes) -> tuple[Difference, str] | None:
        """None if the output is right. Otherwise where it differs, and any checker's reason."""
        return self.kind(case.input).objection(case, output)

    def difference(self, case: Case, output: bytes) -> Difference | None:
        return self.kind(case.input).difference(case, output)


@contextlib.contextmanager
def open_judge(kata: Kata, sandbox_setting: str, jobs: int | None = None) -> Iterator[Judge]:
    with (
        contained(sandbox_setting, kata.secrets) as sandbox,
        Judge(kata, sandbox, jobs or default_jobs()) as judge,
    ):
        yield judge


def _broken_rules(kata: Kata, source: Submission) -> list[Note]:
    """Rules read the code that the cases run, so this kata must have its cases."""
    if not (kata.rules.forbid or kata.rules.require):
        return []
    from grader.judge.rules import broken_rules  # It needs a parser.

    return broken_rules(kata, source)


def _of_kind(name: str, cases: Sequence[Case]) -> list[Case]:
    return [case for case in cases if case.input.kind.name == name]
