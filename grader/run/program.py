"""A built program, the student's or the kata's, that can be run on any number of inputs."""

import contextlib
import copy
import threading
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from grader import cache
from grader.load.kata.cases import Input
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.parallel import in_parallel
from grader.run import memory_errors
from grader.run.blame import require_room, was_killed
from grader.run.compiler import CompileError, broken_tools, build, echo_program
from grader.run.sandbox.box import DISK, Box, Limits, Run
from grader.run.sandbox.modes import Sandbox
from grader.run.toolchain import TOOL_LIMITS, find_toolchain
from grader.text import decode

T = TypeVar("T")
Detour = Callable[["Program", Input, Limits], Run]


class Program(contextlib.ExitStack):
    """Making one builds it, or raises CompileError. It keeps a sandbox for each worker."""

    def __init__(self, source: Submission, sandbox: Sandbox, jobs: int = 1, disk: int = DISK):
        super().__init__()
        if source.compiler_flags:
            path = find_toolchain(source.language, sandbox).executable(Path()).env["PATH"]
            source = memory_errors.checked(source, source.compiler_flags, path)
        self.source, self.language, self.sandbox, self.jobs = source, source.language, sandbox, jobs
        self._tools = find_toolchain(self.language, sandbox)
        try:
            built = self.enter_context(build(source, self._tools, sandbox, disk))
        except CompileError:
            self._tools.require_current()
            if source != echo_program(self.language.original):
                self_test(self.language, sandbox)  # A broken compiler is not the program's fault.
            raise
        self._executable, self.warnings, self._idle = built
        self._built_from, self._checker_lock = source, threading.Lock()
        self._checker: Program | None = None
        self._detour: Detour | None = None

    @property
    def command(self) -> tuple[str, ...]:
        return self._executable.command

    @property
    def shared_command(self) -> tuple[str, ...]:
        """Empty unless a run is nothing but its command, and a host can imitate that."""
        is_plain = not (self._detour or self._built_from.memory_check)
        return self._executable.shared_command if is_plain else ()

    def only_request(self, given: Input) -> Input | None:
        """What this build is given for that input, if one such run can be all that it takes."""
        return given

    def through(self, detour: Detour | None) -> "Program":
        """The same build, whose runs are made by `detour`. It is closed with this one.

        The detour is given the build and the request that a case's kind has chosen.
        """
        view = copy.copy(self)
        view._detour = detour
        return view

    def run_command(
        self,
        given: Input,
        limits: Limits,
        command: Sequence[str] = (),
        env: Mapping[str, str] = {},
    ) -> Run:
        """For a detour: runs its own command or another, with the input just as it is."""
        return self._run(given, limits, env=env, command=command)

    def run(self, given: Input, limits: Limits, unbuffered: bool = False) -> Run:
        """Any thread may call this. `unbuffered` keeps what is printed before a hang or a crash."""
        if self._detour:
            return self._detour(self, given, limits)
        run = self._run(given, limits, unbuffered)
        if run.exceeded or not self._built_from.memory_check:
            return run
        with self._checker_lock:
            checker = self._checker = self._checker or self._build_checker()

        def rerun(roomy: Limits, env: Mapping[str, str]) -> Run:
            return checker._run(given, roomy, unbuffered, env)

        return memory_errors.with_errors(run, self._built_from, limits, rerun)

    def _build_checker(self) -> "Program":
        source, reason = self._built_from, ""
        _test_checker(source.language.original, self.sandbox)
        for flags in source.language.memory_check["flags"]:
            variant = memory_errors.checked(source, flags, self._executable.env["PATH"])
            try:
                checker = Program(variant, self.sandbox, self.jobs, self._executable.disk)
            except CompileError as error:
                reason = str(error)
                continue
            self.enter_context(checker)
            memory_errors.require_instrumented(checker._executable.folder, source)
            return checker
        raise memory_errors.cannot_check(source.language, reason)

    def _run(
        self,
        given: Input,
        limits: Limits,
        unbuffered: bool = False,
        env: Mapping[str, str] = {},
        command: Sequence[str] = (),
    ) -> Run:
        try:
            box = self._idle.pop()
        except IndexError:
            box = self.enter_context(Box(self.sandbox, self._executable))
        run = box.run(given, limits, command, unbuffered=unbuffered, more_env=env)
        if box.dirty:  # A new sandbox is surer than any cleaning.
            box.close()
        else:
            self._idle.append(box)
        return run

    def run_all(
        self, tasks: Sequence[tuple[Input, Limits]], finish: Callable[[int, Run], T]
    ) -> list[T]:
        """`finish` gets each task's place and run as it ends, so outputs need not pile up.

        A run that the machine's load may have spoilt is tried once more, alone. A crash that
        may be the machine's doing is a MachineError.
        """
        done: dict[int, T] = {}

        def accept(place: int, run: Run) -> T:
            if run.status and not run.exceeded:
                self._tools.require_current()
                require_room(run, tasks[place][1])
            return finish(place, run)

        def first_try(place: int) -> None:
            run = self.run(*tasks[place])
            if not (run.exceeded == "wall" or was_killed(run)):
                done[place] = accept(place, run)

        in_parallel(first_try, range(len(tasks)), self.jobs)
        return [done[n] if n in done else accept(n, self.run(*t)) for n, t in enumerate(tasks)]


def _test_checker(language: Language, sandbox: Sandbox) -> None:
    """Raises MachineError unless a leak is seen here, so that no silence passes for a check."""
    tools = find_toolchain(language, sandbox)
    if cache.recall(key := ("memory check", tools.identity(), sandbox.mode)):
        return
    leaking = echo_program(language._replace(self_test=language.memory_check["self_test"]))
    flags, path = language.memory_check["flags"][0], tools.executable(Path()).env["PATH"]
    try:
        with Program(memory_errors.checked(leaking, flags, path), sandbox) as program:
            run = program._run(Input.of(""), TOOL_LIMITS, env=memory_errors.options(True, False))
    except CompileError as error:
        raise memory_errors.cannot_check(language, str(error)) from error
    if not memory_errors.LEAKED.search(decode(run.stderr)):
        raise memory_errors.cannot_check(language, decode(run.stderr))
    cache.store(key, True)


def self_test(language: Language, sandbox: Sandbox) -> None:
    """Raises MachineError unless the tools can build and run a program that is known to work."""
    language = language.original  # A variant need not be able to run the test.
    find_toolchain(language, sandbox).require_current()
    if not language.self_test:
        return
    try:
        with Program(echo_program(language), sandbox) as program:
            run = program.run(Input.of("kata\n"), TOOL_LIMITS)
    except CompileError as error:
        raise broken_tools(language, str(error)) from error
    if not (run.ok and run.stdout.split() == [b"kata"]):
        raise broken_tools(language, decode(run.stderr or run.stdout))
