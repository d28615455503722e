"""Where and how a class's programs run. cluster.py has the other place."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.load.kata.kata import Kata
from grader.load.submission import Submission
from grader.messages import Locale, speaking
from grader.parallel import default_jobs
from grader.pipeline import (
    add_explanation,
    add_hidden,
    grade_loaded,
    grade_visible,
    must_explain_first,
)
from grader.result import Result
from grader.run.sandbox.modes import Sandbox, contained


class Job(NamedTuple):
    """A whole grading, or one of its steps. An explanation that classmates could help is a step."""

    submission: Submission
    quick: bool
    visible_only: bool = False
    visible: Result | None = None  # If it is given, only the hidden cases are left to run.
    unexplained: Result | None = None  # If it is given, only its explanation is left to find.
    classmates: Sequence[Submission] = ()
    locale: Locale = Locale()

    def run(self, kata: Kata, sandbox: Sandbox) -> Result:
        with speaking(self.locale):
            return self._result(kata, sandbox)

    def _result(self, kata: Kata, sandbox: Sandbox) -> Result:
        work, reveal = (kata, self.submission, sandbox, 1), True
        if self.visible:
            result = add_hidden(self.visible, *work, reveal)
        elif self.unexplained:
            result = add_explanation(self.unexplained, *work, self.classmates)
        elif self.visible_only:
            result = grade_visible(*work, quick=self.quick, may_wait=not self.quick)
        else:
            result = grade_loaded(*work, reveal, quick=self.quick, may_wait=not self.quick)
        return result._replace(revealed=())  # Each case's `failure` has as much as is stored.


class Executor(NamedTuple):
    run: Callable[[Kata, Job], Result]
    jobs: int
    # Whether a program could keep one of the kata's hidden inputs for another student's run.
    may_leak: Callable[[Kata], bool]


@contextlib.contextmanager
def on_this_machine(setting: str, secrets: Sequence[Path], jobs: int | None) -> Iterator[Executor]:
    with contained(setting, secrets) as sandbox:
        yield Executor(
            lambda kata, job: job.run(kata, sandbox),
            jobs or default_jobs(),
            lambda kata: must_explain_first(kata, sandbox),
        )
