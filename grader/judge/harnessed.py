"""A submission that is built with a harness round it, for cases that are not whole runs."""

import threading
from collections.abc import Callable

from grader.judge.calls import request
from grader.load.cases import Input
from grader.load.harnesses import harness_for
from grader.load.kata import Kata
from grader.load.signatures import Signatures
from grader.load.submission import Submission
from grader.run.compiler import CompileError
from grader.run.program import Program, self_test
from grader.run.sandbox.box import Limits, Run
from grader.run.sandbox.modes import Sandbox


class Harnessed(Program):
    """It runs any of the kata's inputs. Its `source` and `language` are the student's own."""

    def __init__(
        self,
        source: Submission,
        kata: Kata,
        signatures: Callable[[], Signatures],
        sandbox: Sandbox,
        jobs: int,
        disk: int,
    ) -> None:
        self._kata, self._signatures, self._disk = kata, signatures, disk
        self._others: dict[str, Program] = {}  # Each further kind of input needs its own build.
        self._building = threading.Lock()
        try:
            super().__init__(self._wrapped(source, kata.kinds[0]), sandbox, jobs, disk)
        except CompileError:
            self_test(source.language, sandbox)
            raise
        self.source, self.language = source, source.language

    def run(self, given: Input, limits: Limits, unbuffered: bool = False) -> Run:
        kind = given.kind
        if given.call:
            given = request(given, self.language, self._signatures)
        if kind == self._kata.kinds[0]:
            return super().run(given, limits, unbuffered)
        with self._building:
            if kind not in self._others:
                built = Program(self._wrapped(self.source, kind), self.sandbox, 1, self._disk)
                self._others[kind] = self.enter_context(built)
        return self._others[kind].run(given, limits, unbuffered)

    def _wrapped(self, source: Submission, kind: str) -> Submission:
        return for_calls(source) if kind == "call" else source


def for_calls(source: Submission) -> Submission:
    language, harness = source.language, harness_for(source.language.id)
    *steps, last = language.build
    start, _, end = language.run.rpartition(" ")
    language = language._replace(
        build=[*harness.before, *steps, f"{last} {harness.flags}".strip(), *harness.after],
        run=f"{start} {harness.launch} {end}" if harness.launch else language.run,
        self_test="",  # That is a whole program, which the language's own entry builds.
    )
    ours = {name: (harness.folder / path).read_bytes() for name, path in harness.copy.items()}
    files = {**source.files, **ours}
    return source._replace(language=language, main=harness.main or source.main, files=files)
