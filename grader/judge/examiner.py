"""The kata's side of grading: what is right, and whether a case can be trusted to say so."""

import contextlib
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

from grader import cache
from grader.build.compiler import CompileFailure, build, self_test
from grader.errors import Fault, KataError, MachineError, SubmissionError
from grader.judge.compare import comparison_from, same_output
from grader.load.cases import Case, Data, as_text
from grader.load.kata import Kata
from grader.load.scripts import Model, Script
from grader.load.shell import is_scripted, load_scripted
from grader.load.submission import Submission, load_submission
from grader.parallel import in_parallel
from grader.run.runner import Runner
from grader.sandbox.box import MB, TOOL_DISK, Limits, Run
from grader.sandbox.modes import Sandbox

ACCEPTED, REJECTED = 42, 43  # A Kattis output validator's exit statuses.


class Examiner(contextlib.ExitStack):
    """The kata's programs are built when first needed, and last until this is closed."""

    def __init__(self, kata: Kata, sandbox: Sandbox, jobs: int) -> None:
        super().__init__()
        self.kata, self.sandbox, self.jobs = kata, sandbox, jobs
        self.model = Model(kata.folder)
        self._checker = Script(kata.checker) if kata.checker else None
        self._runners: dict[Path, Runner] = {}
        self._lock = threading.Lock()
        # The kata's programs are given room: a busy machine must not look like a broken kata.
        self.limits = Limits(
            cpu=max(30, 10 * kata.time_limit),
            memory=int((kata.memory_limit + 2048) * MB),
            output=128 * MB,
            stack=int(min(max(kata.memory_limit, 8), 1024) * MB),  # Some runtimes take no more.
        )

    def objection(self, case: Case, output: bytes) -> str | None:
        """None if the output is right. Otherwise the checker's reason, which may be empty."""
        if self._checker:
            return self._ask_checker(self._checker, case, output)
        if self.kata.validator:
            return self._ask_validator(self.kata.validator, case, output)
        flags = case.validator_args
        try:
            how = self.kata.comparison if flags is None else comparison_from(flags)
        except ValueError as error:
            raise KataError(case.fault(f"of its `validator_args`, {error}.")) from error
        return None if same_output(case.answer.read(), output, how) else ""

    def answered(self, cases: Sequence[Case]) -> list[Case]:
        """The cases, with each missing output taken from the solution."""
        missing = [case for case in cases if case.output is None]
        filled = {case.name: case for case in in_parallel(self._with_answer, missing, self.jobs)}
        return [filled.get(case.name, case) for case in cases]

    def vouch_for(self, cases: Sequence[Case]) -> None:
        """Raises KataError if a case is mistyped, so that no student loses a mark for it."""
        unsound = [found for found in self.examine(cases) if not isinstance(found, Case)]
        if faults := dict.fromkeys(fault for faults in unsound for fault in faults):
            raise KataError(*faults)

    def examine(self, cases: Sequence[Case]) -> list[Case | tuple[Fault, ...]]:
        """For each case, the case with its answer, or else what is wrong with it."""

        def attempt(case: Case) -> Case | tuple[Fault, ...]:
            try:
                case = self._with_answer(case)
                content = case.input.digest, case.answer.digest, case.validator_args
                cache.remember(("sound", self.kata.code_hash, content), lambda: self._verify(case))
            except KataError as error:
                return error.faults
            except MachineError:
                # An imported case came with its answer. It stands if its solution cannot run here.
                if not (self.kata.imported and case.output):
                    raise
            return case

        return in_parallel(attempt, cases, self.jobs)

    def solve(self, case: Case) -> bytes:
        assert self.kata.solution
        self._validate(case)
        runner = self.runner(self.kata.solution, self.kata.solution_language)
        run = runner.run(case.input.read(), self.limits)
        if not run.ok:
            message = f"{self.kata.solution.name} fails on it"
            raise KataError(_fault(case, message, why_failed(run), "Correct one or the other."))
        return run.stdout

    def load(self, path: Path, language: str | None = None) -> Submission:
        """One of the kata's own programs, which may be in a language that students may not use."""
        if self.kata.imported and self.sandbox.mode == "none":
            raise MachineError(
                f"{self.kata.name} was imported, and its own programs only run in a sandbox. "
                "Grade it on Linux with bubblewrap installed, without `--sandbox off`."
            )
        if path == self.kata.validator and not language and is_scripted(path):
            return load_scripted(path)
        unrestricted = self.kata._replace(allowed=tuple(self.kata.languages.by_id))
        try:
            return load_submission(path, unrestricted, language)
        except SubmissionError as error:
            raise KataError(Fault(path, 1, str(error))) from error

    def runner(self, path: Path, language: str | None = None) -> Runner:
        with self._lock:
            if path not in self._runners:
                self._runners[path] = self.start(self.load(path, language), path)
            return self._runners[path]

    def start(self, source: Submission, path: Path) -> Runner:
        built = self.enter_context(build(source, self.sandbox))
        if isinstance(built, CompileFailure):
            raise self.does_not_compile(source, path, built)
        return self.enter_context(Runner(self.sandbox, built._replace(disk=TOOL_DISK), self.jobs))

    def does_not_compile(self, source: Submission, path: Path, built: CompileFailure) -> KataError:
        self_test(source.language, self.sandbox)  # Unless the machine is to blame.
        return KataError(Fault(path, 1, f"it does not compile:\n{built.output}"))

    def _with_answer(self, case: Case) -> Case:
        if case.output:
            return case
        key = ("answer", self.kata.code_hash, case.input.digest)
        answer = cache.remember(key, lambda: self.solve(case).decode("latin-1"))
        return case._replace(output=Data.of(answer.encode("latin-1")))

    def _verify(self, case: Case) -> bool:
        if not self.kata.solution:
            self._validate(case)
        elif (reason := self.objection(case, output := self.solve(case))) is not None:
            detail = reason or _first_difference(case.answer.text(), as_text(output))
            message = f"its output disagrees with {self.kata.solution.name}"
            raise KataError(_fault(case, message, detail, "Correct whichever is wrong."))
        # A checker may ignore the expected output, but students are still shown it.
        if self._checker and (reason := self.objection(case, case.answer.read())) is not None:
            raise KataError(_fault(case, "the checker refuses its output", reason, "Correct it."))
        return True

    def _validate(self, case: Case) -> None:
        with _discreetly(case, self.model):
            complaint = self.model.has("validate") and self.model.complaint(case.input.text())
        if complaint:
            raise KataError(_fault(case, "its input is not valid", complaint, "Correct the input."))

    def _ask_checker(self, checker: Script, case: Case, output: bytes) -> str | None:
        contents = case.input.read(), output, case.answer.read()
        texts = (as_text(data.replace(b"\r\n", b"\n")) for data in contents)
        with _discreetly(case, checker):
            reason: str | None = checker.call("check", str | None, *texts)
        return reason

    def _ask_validator(self, path: Path, case: Case, output: bytes) -> str | None:
        flags = self.kata.validator_args if case.validator_args is None else case.validator_args
        run = self.runner(path, self.kata.validator_language).run(
            output,
            self.limits,
            arguments=("{scratch}/input", "{scratch}/answer", "{scratch}/", *flags),
            files={"input": case.input.read(), "answer": case.answer.read()},
        )
        if run.exceeded or run.status not in (ACCEPTED, REJECTED):
            advice = f"It must exit with {ACCEPTED} or {REJECTED}."
            raise KataError(_fault(case, "the validator failed", why_failed(run), advice))
        return None if run.status == ACCEPTED else ""


def why_failed(run: Run) -> str:
    last_line = as_text(run.stderr).strip().rpartition("\n")[2]
    return (
        f"it passed its {run.exceeded} limit" if run.exceeded else last_line or f"exit {run.status}"
    )


@contextlib.contextmanager
def _discreetly(case: Case, script: Script) -> Iterator[None]:
    """An exception's text may quote the input."""
    try:
        yield
    except KataError as error:
        if case.hidden:
            raise KataError(case.fault(f"{script.path.name} failed on it. Run `check`.")) from error
        raise


def _fault(case: Case, what: str, detail: str, remedy: str) -> Fault:
    """Students see these too, so a hidden case gives no detail."""
    return case.fault(f"{what}. {remedy}" if case.hidden else f"{what}: {detail}. {remedy}")


def _first_difference(expected: str, actual: str) -> str:
    wanted, got = [*expected.splitlines(), ""], [*actual.splitlines(), ""]
    for number, (left, right) in enumerate(zip(wanted, got, strict=False), 1):
        if left.split() != right.split():
            return f"line {number} says `{left[:40]}`, but the solution prints `{right[:40]}`"
    return "they differ in white space"
