"""A submission as its kata's kinds wrap it."""

import threading
from collections.abc import Mapping

from grader.judge.kind import Kind
from grader.load.kata.cases import Input
from grader.load.submission import Submission
from grader.run.program import Program
from grader.run.sandbox.box import Limits, Run
from grader.run.sandbox.modes import Sandbox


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
        super().__init__(kinds[first].wrap(source), sandbox, jobs, disk)
        self.source, self.language = source, source.language

    def run(self, given: Input, limits: Limits, unbuffered: bool = False) -> Run:
        name = given.kind.name
        runner = super().run if name == self._first else self._build_for(name).run
        return self._kinds[name].run(self, runner, given, limits, unbuffered)

    def _build_for(self, name: str) -> Program:
        with self._building:
            if name not in self._others:
                built = Program(self._kinds[name].wrap(self.source), self.sandbox, 1, self._disk)
                self._others[name] = self.enter_context(built)
        return self._others[name]
