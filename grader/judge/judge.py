"""The kata's side of grading: its own programs, and its word on whether an output is right."""

import contextlib
import functools
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from grader import cache
from grader.errors import Fault, KataError, MachineError, SubmissionError
from grader.judge.compare import comparison_from, first_difference, without_mark
from grader.judge.dialogue import Shape, shapes_in
from grader.judge.edits import Watch
from grader.judge.pause import despite_pause
from grader.judge.verdicts import KEPT_BYTES, Outcome, crash_report, unfinished, why_failed
from grader.load.kata.cases import Case, Data, Input
from grader.load.kata.kata import Comparison, Kata
from grader.load.kata.scripts import Model, Script
from grader.load.languages.harnesses import harness_for
from grader.load.languages.table import Language
from grader.load.raised import Raised
from grader.load.shell import is_scripted, load_scripted
from grader.load.submission import Submission, load_submission
from grader.parallel import default_jobs
from grader.result import Difference, Note, Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.box import DISK, MB, TOOL_DISK, Limits, Run
from grader.run.sandbox.modes import Sandbox, contained
from grader.text import decode

if TYPE_CHECKING:
    from grader.load.signatures import Signatures

T = TypeVar("T")
ACCEPTED, REJECTED = 42, 43  # A Kattis output validator's exit statuses.
FOR_PYTEST = 2, 48  # The seconds and MB that starting it may take.
IGNORED_BYTES = 8 * MB  # Room for a call's debug prints.


class Judge(contextlib.ExitStack):
    """It shows no case. The kata's programs are built when needed, and last until it is closed."""

    def __init__(self, kata: Kata, sandbox: Sandbox, jobs: int) -> None:
        super().__init__()
        self.kata, self.sandbox, self.jobs = kata._replace(cases=()), sandbox, jobs
        self.require_unchanged = Watch(kata.fingerprints).require_unchanged
        self.signatures = functools.cache(lambda: _signatures(kata))
        # It parses the program, and many cases may lack the same function.
        self.why_unmade = functools.cache(functools.partial(_why_unmade, kata, self.signatures))
        self._calls = [case for case in kata.cases if case.input.call]
        self._some_order_is_free = any(case.any_order for case in kata.cases if not case.hidden)
        shown = (case.expected for case in kata.cases if not (case.hidden or case.large))
        self._visible_outputs = [expected.output for expected in shown if expected]
        self.model = Model(kata.folder)
        self._checker = Script(kata.checker) if kata.checker else None
        self._programs: dict[Path, Program] = {}
        self._lock = threading.Lock()
        # The kata's programs are given room: a busy machine must not look like a broken kata.
        self.own_limits = Limits(
            cpu=max(30, 10 * kata.time_limit),
            memory=int((kata.memory_limit + 2048) * MB),
            output=128 * MB,
            stack=int(min(max(kata.memory_limit, 8), 1024) * MB),  # Some runtimes take no more.
        )

    def only_for(self, cases: Sequence[Case]) -> "Judge":
        """A judge that holds no other case, and shares no program or sandbox with this one."""
        judge = Judge(self.kata._replace(cases=tuple(cases)), self.sandbox, self.jobs)
        if self._calls:  # A function's types are read from all its calls.
            signatures = self.signatures()
            judge.signatures = functools.cache(lambda: signatures)
            judge.why_unmade = functools.cache(
                functools.partial(_why_unmade, judge.kata, judge.signatures)
            )
            judge.calls_hash = cache.digest(self.calls_hash, [case.name for case in cases])
        return judge

    @functools.cached_property
    def calls_hash(self) -> str:
        """Of all that the signatures are read from."""
        return cache.digest(self.kata.hash, [case.input.call for case in self._calls])

    def remember(self, key: object, compute: Callable[[], T]) -> T:
        """Caches what the kata's code gives, unless that code has been edited meanwhile."""

        def checked() -> T:
            try:
                return compute()
            finally:
                self.require_unchanged()

        return cache.remember((self.kata.code_hash, key), checked)

    def limits(self, program: Program, case: Case) -> Limits:
        kata, language = self.kata, program.language
        answer_size = case.expected.output.size if case.expected else 0
        answer_size += sum(data.size for _, data in case.expected.writes) if case.expected else 0
        if case.input.kind != "program":
            answer_size += IGNORED_BYTES
        seconds, megabytes = FOR_PYTEST if case.input.test else (0, 0)
        return Limits(
            cpu=kata.time_limit * language.time_factor + seconds,
            memory=int((kata.memory_limit + language.memory_allowance + megabytes) * MB),
            output=int(kata.output_limit * MB) + 2 * answer_size,
            # Recursion may use all the memory; without end, it overflows just short of the limit.
            stack=int(min(max(kata.memory_limit, 8), language.stack_limit) * MB),
        )

    def outcomes(self, program: Program, cases: Sequence[Case]) -> list[Outcome]:
        tasks = [(case.input, self.limits(program, case)) for case in cases]
        return program.run_all(tasks, lambda place, run: self.outcome(program, cases[place], run))

    def outcome(
        self,
        program: Program,
        case: Case,
        run: Run,
        kept: int = KEPT_BYTES,
        given: Input | None = None,
    ) -> Outcome:
        """`given` is the run's input, if that was not the case's own."""
        if case.input.call:
            from grader.judge.calls import call_outcome

            return call_outcome(self, program, case, run, kept)
        if case.input.test:
            from grader.judge.tests import outcome_of_test

            return outcome_of_test(case, run, program.language)
        from grader.judge.runs import run_outcome

        judged = functools.partial(run_outcome, self, program, case, kept=kept)
        if not (outcome := judged(run)).failed:
            return outcome
        given = given or case.input
        given = given._replace(typed=given.typed or self.kata.prompts == "ignore")
        limits, answers = self.limits(program, case), functools.partial(self.answers, case)
        return despite_pause(outcome, run, program, given, limits, judged, answers)

    def answers(self, case: Case) -> set[Shape]:
        """The lines that this case and the visible ones expect."""
        return self._visible_answers | shapes_in([case.answer.output.read()])

    @functools.cached_property
    def _visible_answers(self) -> set[Shape]:
        return shapes_in(output.read() for output in self._visible_outputs)

    def by_output(self, program: Program, case: Case, run: Run, kept: int) -> Outcome:
        """The outcome if nothing counts but how the run ended and what it printed."""
        if verdict := unfinished(run, program.language):
            error = crash_report(run, program.language) if verdict == Verdict.RUNTIME_ERROR else ""
            difference = self.difference(case, run.stdout)
        else:
            difference, error = self.objection(case, run.stdout) or (None, "")
            verdict = Verdict.WRONG_ANSWER if difference else Verdict.PASSED
        output = "" if case.large and verdict == Verdict.PASSED else decode(run.stdout[:kept])
        measures = round(run.seconds, 3), round(run.memory / MB, 1)
        return Outcome(case, verdict, *measures, output, len(run.stdout) > kept, error, difference)

    def objection(self, case: Case, output: bytes) -> tuple[Difference, str] | None:
        """None if the output is right. Otherwise where it differs, and any checker's reason."""
        output = without_mark(output)
        # No checker is asked about an exception, or about a call that gave no answer.
        answers = (output, case.answer.output.read()) if case.input.call else ()
        if answers and (not output or any(Raised.read(decode(each)) for each in answers)):
            reason = "" if self.difference(case, output) else None
        elif case.answer.unchecked:
            return None
        elif self._checker:
            reason = self._ask_checker(self._checker, case, output)
        elif self.kata.validator:
            reason = self._ask_validator(self.kata.validator, case, output)
        else:
            difference = self.difference(case, output)
            return difference and (difference, "")
        return None if reason is None else (self.difference(case, output) or Difference(), reason)

    def difference(self, case: Case, output: bytes) -> Difference | None:
        if case.input.call:
            from grader.judge.values import same_answer

            expected, actual = case.answer.text(), decode(output)
            if actual and same_answer(expected, actual, self.comparison(case)):
                return None
            return Difference(word=actual[:200], expected_word=expected[:200])
        return first_difference(case.answer.output.read(), output, self.comparison(case))

    def comparison(self, case: Case) -> Comparison:
        """The kata's, with what the case says in its place."""
        flags = None if self._checker or self.kata.validator else case.validator_args
        try:
            how = self.kata.comparison if flags is None else comparison_from(flags)
        except ValueError as error:
            raise KataError(case.fault(f"of its `validator_args`, {error}.")) from error
        if case.any_order is not None:
            return how._replace(any_order=case.any_order)
        # A made-up case cannot say, and must not fail a program for an order that may be free.
        may_be_free = not case.name and self._some_order_is_free
        return how._replace(any_order=self.kata.comparison.any_order or may_be_free)

    def broken_rules(self, source: Submission) -> list[Note]:
        if not (self.kata.forbid or self.kata.require):
            return []
        from grader.judge.rules import broken_rules

        return broken_rules(self.kata, source)

    def load(self, path: Path, language: str | None = None) -> Submission:
        """One of the kata's own programs, which may be in a language that students may not use."""
        if self.kata.imported and self.sandbox.mode == "none":
            raise MachineError(
                f"{self.kata.name} was imported, and its own programs only run in a sandbox. "
                "Grade it on Linux with bubblewrap installed, without `--sandbox off`."
            )
        unrestricted = self.kata._replace(allowed=tuple(self.kata.languages.by_id))
        try:
            if path == self.kata.validator and not language and is_scripted(path):
                return load_scripted(path)
            return load_submission(path, unrestricted, language)
        except SubmissionError as error:
            raise KataError(Fault(path, 1, str(error))) from error

    def start(self, source: Submission, disk: int = DISK) -> Program:
        """The source, built to take this kata's inputs. Raises CompileError."""
        source = source._replace(packages=self.kata.packages)
        if self.kata.kinds in ((), ("program",)) and self.kata.prompts != "ignore":
            return Program(source, self.sandbox, self.jobs, disk)
        from grader.judge.harnessed import Harnessed

        return Harnessed(source, self, self._spelt_out(source.language), disk)

    def _spelt_out(self, language: Language) -> dict[str, str]:
        """The small cases' calls, as the harness reads them. A KataError if it cannot take all."""

        def write() -> dict[str, str]:
            from grader.judge.calls import spelt_out
            from grader.load.steps import unfit_cases

            if faults := unfit_cases(self._calls, language, self.signatures):
                raise KataError(*faults)
            small = (case.input.call for case in self._calls if not case.large)
            return {call: spelt_out(call, language, self, compiled=True) for call in small}

        if not self._calls:
            return {}
        harness = harness_for(language.id)
        own = [(harness.folder / name).stat().st_mtime for name in harness.copy.values()]
        return self.remember(("calls", self.calls_hash, harness, own, sys.version), write)

    def build(
        self, path: Path, source: Submission, disk: int = DISK, solves: bool = False
    ) -> Program:
        """One of the kata's own programs: one that `solves` it, or else a tool."""
        source = source._replace(packages=self.kata.packages)
        try:
            if solves:
                return self.start(source, disk)
            return Program(source, self.sandbox, self.jobs, disk)
        except CompileError as error:
            raise KataError(Fault(path, 1, f"it does not compile:\n{error}")) from error

    def program(self, path: Path, language: str | None = None) -> Program:
        """The solution or the validator, built once."""
        with self._lock:
            if path not in self._programs:
                solves = path == self.kata.solution
                built = self.build(path, self.load(path, language), TOOL_DISK, solves)
                self._programs[path] = self.enter_context(built)
            return self._programs[path]

    def _ask_checker(self, checker: Script, case: Case, output: bytes) -> str | None:
        given = case.input.call.encode() or case.input.stdin.read()
        contents = given, output, case.answer.output.read()
        texts = (decode(data.replace(b"\r\n", b"\n")) for data in contents)
        with unquoted_if_hidden(case, checker):
            reason: str | None = checker.call("check", str | None, *texts)
        return reason

    def _ask_validator(self, path: Path, case: Case, output: bytes) -> str | None:
        flags = self.kata.validator_args if case.validator_args is None else case.validator_args
        given = Input(
            Data.of(output),
            args=("input", "answer", "./", *flags),
            files=(("input", case.input.stdin), ("answer", case.answer.output)),
        )
        run = self.program(path, self.kata.validator_language).run(given, self.own_limits)
        if run.exceeded or run.status not in (ACCEPTED, REJECTED):
            advice = f"It must exit with {ACCEPTED} or {REJECTED}."
            raise case_error(case, "the validator failed", why_failed(run), advice)
        return None if run.status == ACCEPTED else ""


def _signatures(kata: Kata) -> "Signatures":
    from grader.load.signatures import read_signatures

    return read_signatures(kata.stubs, kata.cases)


def _why_unmade(
    kata: Kata, signatures: Callable[[], "Signatures"], program: Program, problem: str, name: str
) -> str:
    from grader.judge.unmade import in_plain_words

    return in_plain_words(problem, name, program.source, signatures(), kata.languages)


@contextlib.contextmanager
def open_judge(kata: Kata, sandbox_setting: str, jobs: int | None = None) -> Iterator[Judge]:
    with (
        contained(sandbox_setting, kata.secrets) as sandbox,
        Judge(kata, sandbox, jobs or default_jobs()) as judge,
    ):
        yield judge


@contextlib.contextmanager
def unquoted_if_hidden(case: Case, script: Script) -> Iterator[None]:
    """An exception's text may quote the input."""
    try:
        yield
    except KataError as error:
        if case.hidden:
            raise KataError(case.fault(f"{script.path.name} failed on it. Run `check`.")) from error
        raise


def case_error(case: Case, what: str, detail: str, remedy: str) -> KataError:
    """Students see these too, so a hidden case gives no detail."""
    told = what if case.hidden else f"{what}: {detail}"
    return KataError(case.fault(f"{told}. {remedy}"))
