"""Why nothing could be graded. A student's failure is never one of these: it is a Result."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from grader.messages import _
from grader.places import short


class GraderError(Exception):
    """Its text is a complete message for the user."""


class UsageError(GraderError):
    """The command asks for something that cannot be done."""


class SubmissionError(GraderError):
    """The submission is missing, ambiguous, too large or not source code."""


class MissingFile(SubmissionError):
    """The submission lacks a file that the kata names under `submit`."""


class SeveralPrograms(SubmissionError):
    """A folder holds more than one, and nothing says which is meant."""

    def __init__(self, path: str, names: Iterable[str]) -> None:
        self.path, self.names = path, list(names)[:8]
        super().__init__(self.path, self.names)

    def __str__(self) -> str:
        return _(
            "{path} holds more than one program: {names} and {last}. "
            "Move the ones you do not want graded out of the folder, or name the file to grade.",
            path=self.path,
            names=", ".join(self.names[:-1]),
            last=self.names[-1],
        )


class Scattered(SubmissionError):
    """No one file offers all that the kata asks for."""


class MachineError(GraderError):
    """This machine lacks a toolchain or a sandbox, or failed while grading."""


class Fault(NamedTuple):
    """One thing for an instructor to mend."""

    file: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{short(self.file)}:{self.line}: {self.message}"


class KataError(GraderError):
    """A file that the instructor wrote is wrong. Its arguments are the faults."""

    for_staff: tuple[Fault, ...] = ()  # The same with details of hidden cases, if it has those.

    @property
    def faults(self) -> tuple[Fault, ...]:
        return self.args

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def suggestion(word: str, known: Iterable[str]) -> str:
    """The sentence that ends a message about an unknown word."""
    import difflib

    names = list(known)
    if close := difflib.get_close_matches(word, names, n=1):
        return _("Did you mean `{name}`?", name=close[0])
    return _("Choose from: {names}.", names=", ".join(names))
