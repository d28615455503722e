"""Runs pieces of test code with one program, each in the build that holds it."""

import contextlib
import functools
import re
import threading
from collections.abc import Sequence

from grader.errors import MachineError
from grader.judge.context import Context
from grader.judge.kind import Runner
from grader.kinds.calls import protocol
from grader.kinds.calls.top_level import Loader
from grader.kinds.code import typos
from grader.kinds.code.fitting import Fit, fit, reason_in
from grader.kinds.code.names import Names
from grader.kinds.code.templates import PREFIX, template_for, with_cases
from grader.load.kata.cases import Case, Input
from grader.load.submission import Submission
from grader.messages import _
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.box import Limits, Run
from grader.run.toolchain import find_toolchain
from grader.text import decode


class Plan:
    """How some pieces of test code are built with a submission. It may raise CompileError."""

    def __init__(self, source: Submission, codes: Sequence[str], context: Context) -> None:
        self.source, self.codes, self.context = source, list(codes), context
        self.template = template_for(source.language.id)
        self.refusals = self._unwritten()  # Why a piece cannot be run, by its number.
        rest = {n: code for n, code in enumerate(codes) if n not in self.refusals}
        tools = find_toolchain(source.language, context.sandbox).identity()
        whole = with_cases(source, rest)
        key = ("fit", whole.hash, whole.language.build, tools, context.sandbox.mode)
        self.builds, refused = Fit(*context.remember(key, lambda: self._fit(rest)))
        self.refusals |= {number: self._why_refused(number, said) for number, said in refused}
        self.complaints = {self.codes[number]: said for number, said in refused}

    def _fit(self, codes: dict[int, str]) -> Fit:
        try:
            return fit(self.source, codes, self.context.sandbox)
        except CompileError as error:
            if self.context.kata.kinds[0].needs_one_language:
                raise
            # The program has been built for another kind of case, whose marks stand.
            return Fit([], [(number, reason_in(str(error).splitlines())) for number in codes])

    def wrapped(self, build: int = 0, source: Submission | None = None) -> Submission:
        if not self.builds:
            return self.source
        usual, numbers = self.builds[build]
        return with_cases(source or self.source, {n: self.codes[n] for n in numbers}, usual)

    def missing_in(self, error: str, code: str) -> str:
        """Advice, if the error is about a name of the code's that the submission never has."""
        name = self._missing_name(error, code)
        return name and self._why_missing(name)

    def require_well_typed(self, case: Case, error: str) -> None:
        """For a case that has ended in this error. Raises KataError if it is the kata's fault."""
        code, language = case.input.code, self.source.language
        is_refused = code in self.complaints
        if re.search(self.template.malformed, error, re.MULTILINE) or (
            is_refused and typos.is_malformed(code, language)
        ):
            raise typos.malformed(case, error.strip().rpartition("\n")[2].rstrip("."))
        if name := self._missing_name(error, code):
            typos.require_asked_for(name, case, self.codes, self.context.kata, self._names.defined)

    def _missing_name(self, error: str, code: str) -> str:
        found = re.search(self.template.missing, error, re.MULTILINE)
        name = next(filter(None, found.groups()), "") if found else ""
        is_missing = name in re.findall(r"\w+", code) and name not in self._names.mentioned
        return name if is_missing else ""

    def _why_missing(self, name: str) -> str:
        return self._names.why_missing(name, re.findall(r"\w+", " ".join(self.codes)))

    def _why_refused(self, number: int, said: str) -> str:
        advice = self.missing_in(said, self.codes[number]) or _(
            "The test code does not compile with your program. Check your names, parameters and "
            "types against the statement."
        )
        return f"{advice}\n" + _("The compiler says: {error}", error=said)

    def _unwritten(self) -> dict[int, str]:
        """A library's `swap` or `max` must not stand in for the one that the solution has."""
        kata, solution = self.context.kata, None
        with contextlib.suppress(MachineError):
            solution = kata.solution and self.context.load(kata.solution, kata.solution_language)
        if not solution or solution.language.id != self.source.language.id:
            return {}
        right = Names(solution.language, kata.languages, solution.files)
        if right.functions <= self._names.mentioned:
            return {}
        lacking = (
            [name for name in right.called_by(code) if name not in self._names.mentioned]
            for code in self.codes
        )
        return {n: self._why_missing(names[0]) for n, names in enumerate(lacking) if names}

    @functools.cached_property
    def _names(self) -> Names:
        return Names(self.source.language, self.context.kata.languages, self.source.files)


class Runs:
    """Any thread may use it. Its further builds are closed with the program."""

    def __init__(self, plan: Plan, program: Program, first: Runner | None) -> None:
        """`first` runs the plan's first build, if that has been made."""
        self._plan, self._program = plan, program
        self._runners = {0: first} if first else {}
        self._loaders: dict[int, Loader] = {}
        self._lock = threading.Lock()
        self.unmet: set[str] = set()  # The pieces that need what the program lacks.
        self._errors = dict(plan.complaints)  # By piece, as the compiler or the run gave them.

    def require_well_typed(self, case: Case) -> None:
        if error := self._errors.get(case.input.code):
            self._plan.require_well_typed(case, error)

    def run(self, given: Input, limits: Limits, unbuffered: bool) -> Run:
        plan = self._plan
        number = plan.codes.index(given.code)
        if number in plan.refusals:
            self.unmet.add(given.code)
            return Run(1, "", b"", plan.refusals[number].encode(), 0, 0)
        build = next(n for n, (_usual, numbers) in enumerate(plan.builds) if number in numbers)
        with self._lock:
            runner = self._runners.get(build) or self._started(plan.wrapped(build))
            self._runners[build] = runner
            if plan.template.loads and build not in self._loaders:
                self._loaders[build] = self._loader(build, runner)
        if loader := self._loaders.get(build):
            run = loader.run(given, f"{PREFIX}{number}", limits, unbuffered)
            run = run._replace(stdout=run.stdout.partition(protocol.MARK.encode())[2])
        else:
            run = runner(given._replace(args=(f"{PREFIX}{number}",)), limits, unbuffered)
        return run if run.ok else run._replace(stderr=self._tidied(run.stderr, given.code))

    def _tidied(self, stderr: bytes, code: str) -> bytes:
        """The grader's own files are left out of a crash's report."""
        ours = rf"(?m)^[ \t]+at .*({PREFIX}|KataTest|kata_test).*\n?"
        text = self._errors[code] = re.sub(ours, "", decode(stderr))
        if advice := self._plan.missing_in(text, code):
            self.unmet.add(code)
        return (advice or text).encode()

    def _loader(self, build: int, runner: Runner) -> Loader:
        def build_guarded(source: Submission) -> Runner | None:
            with contextlib.suppress(CompileError):
                return self._started(self._plan.wrapped(build, source))
            return None

        loading = self._plan.context.limits(self._program, Case("", Input.of(""), None))
        return Loader(self._plan.source, "", loading, runner, build_guarded)

    def _started(self, source: Submission) -> Runner:
        program = self._program
        return program.enter_context(Program(source, program.sandbox, program.jobs)).run
