"""What every kind of assignment may use: the kata's settings, cache, checker and own programs."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from grader import cache
from grader.errors import Fault, KataError, MachineError, SubmissionError
from grader.judge.compare import comparison_from
from grader.judge.edits import EditGuard
from grader.judge.verdicts import why_failed
from grader.load.kata.cases import Case, Data, Input
from grader.load.kata.kata import Comparison, Kata, Validator
from grader.load.kata.project import Project
from grader.load.kata.scripts import Model, Script
from grader.load.shell import is_scripted, load_scripted
from grader.load.submission import Submission, load_submission
from grader.load.submission.sources import ending
from grader.load.submission.supplied import laid_over
from grader.messages import _
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.box import DISK, MB, TOOL_DISK, Limits
from grader.run.sandbox.modes import Sandbox
from grader.text import decode

T = TypeVar("T")
ACCEPTED, REJECTED = 42, 43  # A Kattis output validator's exit statuses.


class Context(contextlib.ExitStack):
    """Its `kata` has no cases. The kata's programs are built when needed, and closed with it."""

    def __init__(self, kata: Kata, sandbox: Sandbox, jobs: int) -> None:
        super().__init__()
        self.kata, self.sandbox, self.jobs = kata._replace(cases=()), sandbox, jobs
        self.require_unchanged = EditGuard(kata.fingerprints).require_unchanged
        self.has_checker = bool(kata.checker or kata.validator)
        self._some_order_is_free = any(case.any_order for case in kata.cases if not case.hidden)
        # The cases tell which file of a folder is the solution.
        self._unrestricted = kata._replace(allowed=tuple(kata.languages.by_id))
        self.model = Model(kata)
        self._checker = Script(kata.checker, kata.folder) if kata.checker else None
        self._programs: dict[Path, Program] = {}
        self._lock = threading.Lock()
        # The kata's programs are given room: a busy machine must not look like a broken kata.
        self.own_limits = Limits(
            cpu=max(30, 10 * kata.limits.time_limit),
            memory=int((kata.limits.memory_limit + 2048) * MB),
            output=128 * MB,
            stack=int(
                min(max(kata.limits.memory_limit, 8), 1024) * MB
            ),  # Some runtimes take no more.
        )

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
        answer_size += (
            sum(data.size for _name, data in case.expected.writes) if case.expected else 0
        )
        return Limits(
            cpu=kata.limits.time_limit * language.time_factor,
            memory=int((kata.limits.memory_limit + language.memory_allowance) * MB),
            output=int(kata.limits.output_limit * MB) + 2 * answer_size,
            # Recursion may use all the memory; without end, it overflows just short of the limit.
            stack=int(min(max(kata.limits.memory_limit, 8), language.stack_limit) * MB),
        )

    def comparison(self, case: Case) -> Comparison:
        """The kata's, with what the case says in its place."""
        flags = None if self.has_checker else case.validator_args
        try:
            how = self.kata.comparison if flags is None else comparison_from(flags)
        except ValueError as error:
            raise KataError(case.fault(f"of its `validator_args`, {error}.")) from error
        if case.any_order is not None:
            return how._replace(any_order=case.any_order)
        # A made-up case cannot say, and must not fail a program for an order that may be free.
        may_be_free = not case.name and self._some_order_is_free
        return how._replace(any_order=self.kata.comparison.any_order or may_be_free)

    def load(self, path: Path, language: str | None = None, is_tool: bool = False) -> Submission:
        """One of the kata's own programs, which may be in a language that students may not use."""
        if self.kata.imported and self.sandbox.mode == "none":
            raise MachineError(
                _(
                    "{kata} was imported, and its own programs only run in a sandbox. "
                    "Grade it on Linux with bubblewrap installed, without `--sandbox off`.",
                    kata=self.kata.name,
                )
            )
        is_validator = self.kata.validator and path == self.kata.validator.path
        try:
            if is_validator and not language and is_scripted(path):
                return load_scripted(path)
            kata = self._unrestricted
            if is_validator:
                return load_submission(path, kata._replace(project=Project()), language)
            if not (is_tool or _is_foreign(path, kata)):
                return load_submission(path, kata, language)
            alone = load_submission(path, kata._replace(project=Project()), language)
            supplied = laid_over(alone.files, kata.project)
            return alone._replace(supplied=supplied, is_foreign=True)
        except SubmissionError as error:
            raise KataError(Fault(path, 1, str(error))) from error

    def start(self, source: Submission, disk: int = DISK) -> Program:
        """The source, built as it is. Raises CompileError."""
        return Program(source._replace(packages=self.kata.packages), self.sandbox, self.jobs, disk)

    def build(
        self, path: Path, source: Submission, disk: int = DISK, solves: bool = False
    ) -> Program:
        """One of the kata's own programs: one that `solves` it, or else a tool."""
        try:
            return self.start(source, disk) if solves else Context.start(self, source, disk)
        except CompileError as error:
            raise KataError(
                Fault(path, 1, _("it does not compile:\n{error}", error=error))
            ) from error

    def program(self, path: Path, language: str | None = None) -> Program:
        """The solution or the validator, built once."""
        with self._lock:
            if path not in self._programs:
                solves = path == self.kata.solution
                built = self.build(path, self.load(path, language), TOOL_DISK, solves)
                self._programs[path] = self.enter_context(built)
            return self._programs[path]

    def solution_fails(self, case: Case, reason: str) -> KataError:
        assert self.kata.solution
        message = _("{solution} fails on it", solution=self.kata.solution.name)
        return case_error(case, message, reason, _("Correct one or the other."))

    def ask_checker(self, case: Case, output: bytes) -> str | None:
        """The checker's or the validator's reason for refusing the output, if it does."""
        if not self._checker:
            assert self.kata.validator
            return self._ask_validator(self.kata.validator, case, output)
        given = case.input.code.encode() or case.input.stdin.read()
        contents = given, output, case.answer.output.read()
        texts = (decode(data.replace(b"\r\n", b"\n")) for data in contents)
        with unquoted_if_hidden(case, self._checker):
            reason: str | None = self._checker.call("check", str | None, *texts)
        return reason

    def _ask_validator(self, validator: Validator, case: Case, output: bytes) -> str | None:
        flags = validator.args if case.validator_args is None else case.validator_args
        given = Input(
            Data.of(output),
            args=("input", "answer", "./", *flags),
            files=(("input", case.input.stdin), ("answer", case.answer.output)),
        )
        run = self.program(validator.path, validator.language).run(given, self.own_limits)
        if run.exceeded or run.status not in (ACCEPTED, REJECTED):
            advice = _("It must exit with {right} or {wrong}.", right=ACCEPTED, wrong=REJECTED)
            raise case_error(case, _("the validator failed"), why_failed(run), advice)
        return None if run.status == ACCEPTED else ""


def _is_foreign(path: Path, kata: Kata) -> bool:
    """Such as a solution.py that only gives the answers for a project in C."""
    project, by_id = kata.project, kata.languages.by_id
    if path.is_dir() or not (project.submit or project.build or project.run):
        return False
    listed = {end for name in kata.settings.get("languages", ()) for end in by_id[name].endings}
    named = {ending(name) for name in project.submit or project.supplied} & kata.languages.endings
    endings = listed or named
    return bool(endings) and ending(path.name) not in endings


@contextlib.contextmanager
def unquoted_if_hidden(case: Case, script: Script) -> Iterator[None]:
    """An exception's text may quote the input."""
    try:
        yield
    except KataError as error:
        if case.hidden:
            message = _("{file} failed on it. Run `check`.", file=script.path.name)
            raise KataError(case.fault(message)) from error
        raise


def case_error(case: Case, what: str, detail: str, remedy: str) -> KataError:
    """Students see these too, so a hidden case gives no detail."""
    told = (
        _("{problem}.", problem=what)
        if case.hidden
        else _("{problem}: {detail}.", problem=what, detail=detail)
    )
    return KataError(case.fault(f"{told} {remedy}"))
