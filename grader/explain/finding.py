"""What an explainer gives back."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from grader.judge.verdicts import Outcome
from grader.result import Confidence, Counterexample
from grader.run.program import Program


class Kind(IntEnum):
    """How useful a finding is. Reports lead with the first."""

    CAUSE = 0  # The mistake itself.
    LINE = 1  # Where it is.
    SYMPTOM = 2  # What it does.
    GUESS = 3


class Place(NamedTuple):
    file: str
    line: int


class Finding(NamedTuple):
    id: str
    message: str  # The symptom, then its usual cause. Never the fix, and never a line's number.
    kind: Kind = Kind.SYMPTOM
    confidence: Confidence = "confirmed"
    place: Place | None = None
    advice: str = ""  # How to find out more.
    complete: bool = False  # Whether it accounts for every failure, leaving nothing to explain.
    hides_traps: bool = False  # Whether it makes the program look as if it had traps that it lacks.
    replaces: tuple[str, ...] = ()  # The ids of symptoms that would only distract from it.
    failure: Outcome | None = None  # One that shows it, from which to make the example.
    shows: Callable[[Outcome], bool] = bool  # Whether another failure shows it too.
    repaired: Program | None = None  # The program without this slip.
    title: str = ""  # Only a trap has one.
    forms: tuple[int, ...] = ()  # The pool's forms that the program behaves like.
    example: Counterexample | None = None  # A finding with no message carries only this.
