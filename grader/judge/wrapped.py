"""A submission as its kata's kinds wrap it."""

import functools
import threading
from collections.abc import Callable, Mapping
from typing import TypeVar

from grader.judge.kind import Kind
from grader.load.kata.cases import Input
from grader.load.submission import Submission
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.box import Limits, Run
from grader.run.sandbox.modes import Sandbox

T = TypeVar("T")


class WrappedProgram(Program):
    """It runs any of the kata's inputs. Its `source` and `language` are the student's own.

    The `first` kind's build is made at once, and each other's when it is first needed.
    """

    def __init__(
        self,
        source: Submission,
        kinds: Mapping[str, Kind],
        first: str,
        sandbox: Sandbox,
        jobs: int,
        disk: int,
    ) -> None:
        self._kinds, self._first, self._disk = kinds, first, disk
        self._others: dict[str, Program] = {}
        self._building = threading.Lock()
        build = super().__init__
        _built(kinds[first], source, lambda wrapped: build(wrapped, sandbox, jobs, disk))
        self.source, self.language = source, source.language

    def run(self, given: Input, limits: Limits, unbuffered: bool = False) -> Run:
        name = given.kind.name
        other = None if name == self._first else self._build_for(name)
        runner = other.through(self._detour).run if other else super().run
        return self._kinds[name].run(self, runner, given, limits, unbuffered)

    def only_request(self, given: Input) -> Input | None:
        kind = self._kinds[given.kind.name]
        is_for_this_build = given.kind.name == self._first and kind.passes_in_one_run
        return kind.request(given, self.source) if is_for_this_build else None

    def _build_for(self, name: str) -> Program:
        with self._building:
            if name not in self._others:
                build = functools.partial(Program, sandbox=self.sandbox, disk=self._disk)
                built = _built(self._kinds[name], self.source, build)
                self._others[name] = self.enter_context(built)
        return self._others[name]


def _built(kind: Kind, source: Submission, build: Callable[[Submission], T]) -> T:
    wrapped = kind.wrap(source)
    while True:
        try:
            return build(wrapped)
        except CompileError as error:
            wrapped = kind.wrap_again(source, error)
