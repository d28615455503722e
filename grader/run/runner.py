"""Runs one program many times, in parallel, keeping one sandbox for each worker."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from grader.errors import MachineError
from grader.load.cases import Data, as_text
from grader.load.kata import Kata
from grader.load.languages import Language
from grader.parallel import in_parallel
from grader.sandbox.box import MB, Box, Limits, Program, Run
from grader.sandbox.modes import Sandbox

T = TypeVar("T")
R = TypeVar("R")
KILLED = -9  # By no limit of ours, so perhaps by a machine that is short of memory.


def limits_for(kata: Kata, language: Language, answer_size: int = 0) -> Limits:
    return Limits(
        cpu=kata.time_limit * language.time_factor,
        memory=int((kata.memory_limit + language.memory_allowance) * MB),
        output=int(kata.output_limit * MB) + 2 * answer_size,
        # Recursion may use all the memory; without end, it overflows just short of the limit.
        stack=int(min(max(kata.memory_limit, 8), language.stack_limit) * MB),
    )


class Runner:
    def __init__(self, sandbox: Sandbox, program: Program, jobs: int) -> None:
        self.sandbox, self.program, self.jobs = sandbox, program, jobs
        self._idle: list[Box] = []
        self._all: set[Box] = set()

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *_: object) -> None:
        for box in list(self._all):
            box.close()

    def run(
        self,
        data: bytes,
        limits: Limits,
        arguments: Sequence[str] = (),
        files: Mapping[str, bytes] = {},
    ) -> Run:
        """One run. Any thread may call this."""
        try:
            box = self._idle.pop()
        except IndexError:
            box = Box(self.sandbox, self.program)
            self._all.add(box)
        command = (*self.program.command, *arguments)
        run = box.run(data, limits, command=command, files=files)
        if box.dirty:  # A new sandbox is surer than any cleaning.
            box.close()
            self._all.discard(box)
        else:
            self._idle.append(box)
        if run.status == 127 and run.stderr.startswith(f"{command[0]} could not start".encode()):
            raise MachineError(as_text(run.stderr).strip())
        return run

    def run_all(
        self,
        items: Sequence[T],
        task: Callable[[T], tuple[Data, Limits]],
        finish: Callable[[T, Run], R],
    ) -> list[R]:
        """`finish` sees each run as it ends, so that outputs need not pile up in memory.

        A run that the machine's load may have spoilt is tried once more, alone.
        """

        def attempt(item: T) -> Run:
            data, limits = task(item)
            return self.run(data.read(), limits)

        def first_attempt(item: T) -> tuple[R] | None:
            run = attempt(item)
            spoilt = run.exceeded == "wall" or (run.status == KILLED and not run.exceeded)
            return None if spoilt else (finish(item, run),)

        firsts = in_parallel(first_attempt, items, self.jobs)
        return [
            first[0] if first else finish(item, attempt(item))
            for item, first in zip(items, firsts, strict=True)
        ]
