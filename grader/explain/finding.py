"""What an explainer observed. The catalogue words and ranks it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from grader.explain.guide import Rule
from grader.judge.verdicts import Outcome
from grader.load.kata.traps import Trap
from grader.result import Confidence


class Place(NamedTuple):
    file: str
    line: int


class Detail(NamedTuple):
    """A further fact about a finding. Its entry may add a sentence or change the rank."""

    name: str
    values: Mapping[str, object] = {}


class Finding(NamedTuple):
    name: str  # One of its explainer's `findings` in the catalogue.
    values: Mapping[str, object] = {}  # For the placeholders in its sentences.
    details: tuple[Detail, ...] = ()
    confidence: Confidence = "confirmed"
    place: Place | None = None
    span: tuple[Place, Place] | None = None  # The lines in which another finding supports it.
    complete: bool = False  # Whether it accounts for every failure, leaving nothing to explain.
    failure: Outcome | None = None  # One that shows it, from which to make the example.
    shows: Callable[[Outcome], bool] = bool  # Whether another failure shows it too.
    verify: Callable[[], bool] | None = None  # A costly last check, made only if it is wanted.
    rule: Rule | None = None  # The language's guide then gives its id and sentences.
    trap: Trap | None = None  # The kata then gives its id and hint.
    forms: tuple[int, ...] = ()  # The pool's forms that the program behaves like.
    # Its `values` and `rule` for another failure that shows it, if they depend on the input.
    restated: "Callable[[Outcome], Finding | None] | None" = None

    def with_detail(self, name: str, holds: object = True) -> "Finding":
        return self._replace(details=(*self.details, Detail(name))) if holds else self


def by_rules(name: str, rules: Sequence[Rule], text: str, status: int = 0) -> Finding | None:
    """The finding of the first of a guide's rules that matches this text or exit status."""
    for rule in rules:
        if (values := rule.values_in(text, status)) is not None:
            return Finding(name, values, rule=rule)
    return None


class Focus(NamedTuple):
    """What the example has to show, so as to agree with the findings."""

    failure: Outcome | None = None
    shows: Callable[[Outcome], bool] = bool
    names_a_trap: bool = False
    forms: tuple[int, ...] = ()
    place: Place | None = None
