"""A submission whose kata makes calls to it, runs tests on it, or types to it."""

import re
import threading
from collections.abc import Mapping
from typing import TYPE_CHECKING

from grader.judge import calls
from grader.load.kata.cases import Input
from grader.load.languages.harnesses import harness_for
from grader.load.submission import Submission
from grader.load.yaml.tree import read_text
from grader.run.program import Program
from grader.run.sandbox.box import Limits, Run

if TYPE_CHECKING:
    from grader.judge.judge import Judge


class Harnessed(Program):
    """It runs any of the kata's inputs. Its `source` and `language` are the student's own."""

    def __init__(
        self, source: Submission, judge: "Judge", spelt: Mapping[str, str], disk: int
    ) -> None:
        self._judge, self._spelt, self._disk = judge, spelt, disk
        self._others: dict[str, Program] = {}  # Each further kind of input needs its own build.
        self._building = threading.Lock()
        self._first = judge.kata.kinds[0] if judge.kata.kinds else "program"
        super().__init__(self._wrapped(source, self._first), judge.sandbox, judge.jobs, disk)
        self.source, self.language = source, source.language

    def run(self, given: Input, limits: Limits, unbuffered: bool = False) -> Run:
        kind = given.kind
        if given.call:
            given = calls.request(
                given, self.language, self._judge, self._spelt.get(given.call, "")
            )
        elif given.test:
            from grader.judge import tests

            given = tests.request(given, self.source, self._judge.kata)
        elif self._judge.kata.prompts == "ignore":
            given = given._replace(typed=True)
        if kind == self._first:
            return super().run(given, limits, unbuffered)
        with self._building:
            if kind not in self._others:
                built = Program(self._wrapped(self.source, kind), self.sandbox, 1, self._disk)
                self._others[kind] = self.enter_context(built)
        return self._others[kind].run(given, limits, unbuffered)

    def _wrapped(self, source: Submission, kind: str) -> Submission:
        if kind == "program":
            return source
        if kind == "test":
            from grader.judge.tests import with_tests

            return with_tests(source, self._judge.kata)
        source = _with_harness(source)
        if not harness_for(source.language.id).glue:
            return source
        from grader.judge.glue import glued

        return glued(source, self._judge)


def _with_harness(source: Submission) -> Submission:
    language, harness = source.language, harness_for(source.language.id)
    ours = {name: read_text(harness.folder / path) for name, path in harness.copy.items()}
    code = b"\n".join(source.files.values())
    more = (words for sign, words in harness.flags_if.items() if re.search(sign.encode(), code))
    if harness.main:
        files = {**source.files, harness.main: ours.pop(harness.main).encode()}
        source = source._replace(main=harness.main, files=files)
    *steps, last = language.build
    start, _, end = language.run.rpartition(" ")
    variant = language._replace(
        files={**language.files, **ours},
        prepare=[*language.prepare, *harness.prepare],
        warm=language.warm or harness.warm,
        build=[
            *harness.before,
            *steps,
            " ".join([last, harness.flags, *more]).strip(),
            *harness.after,
        ],
        run=f"{start} {harness.launch} {end}" if harness.launch else language.run,
        variant_forks=language.forks,
    )
    return source._replace(language=variant)
