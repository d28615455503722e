"""The catalogue of findings, read from catalogue.yaml.

The file is a list of explainers, each with its `findings`. A finding's name is its id, or its id,
a slash and a variant. It takes each key that it lacks from the entry with the plain id, and then
from its explainer. A bare sentence stands for `{message: ...}`. An explainer's `details` are
entries that a finding can add to itself.

The lists in an entry hold glob patterns for ids, names, details and explainers.
"""

import functools
import importlib
from collections.abc import Callable, Collection, Iterator, Mapping
from enum import IntEnum
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from grader.explain.finding import Finding
from grader.result import Confidence
from grader.text import decode

PATH = Path(__file__).with_name("catalogue.yaml")


class Rank(IntEnum):
    """How useful a finding is. Reports lead with the lowest."""

    CAUSE = 1  # The mistake itself.
    LINE = 2  # Where it is.
    SYMPTOM = 3  # What it does.
    GUESS = 4
    UNTOLD = 5  # True, but of no help. It only rules other findings out.


class Condition(NamedTuple):
    """Holds if some earlier finding fits every field that is set."""

    name: tuple[str, ...] = ()
    but: tuple[str, ...] = ()
    rank: Rank | None = None
    confidence: Confidence | None = None
    complete: bool = False
    verdict: tuple[str, ...] = ()  # Of the failure that shows it.
    has_place: bool = False
    same_line: bool = False  # As the new finding.
    in_span: bool = False  # Of the new finding.


class Entry(NamedTuple):
    name: str
    message: str = ""  # The symptom, in one sentence. Never the fix, and never a line's number.
    explanation: str = ""  # Its usual cause.
    advice: str = ""  # How to find out more.
    rank: Rank | None = None  # A finding with none is a symptom.
    makes_needless: tuple[str, ...] = ()  # Findings of later explainers.
    # If it is confirmed, it does these to findings of any explainer:
    replaces: tuple[str, ...] = ()
    demotes: tuple[str, ...] = ()  # To a symptom, unless they are on its own line.
    shortens: tuple[str, ...] = ()  # They lose their `explanation`.
    needs: tuple[Condition, ...] = ()  # It is told only if one of these holds.
    unless: tuple[Condition, ...] = ()  # It is not told if one of these holds.
    always: bool = False  # Whether it is told even after a complete finding.
    # By the names of `Attempt.traits`:
    not_for: tuple[str, ...] = ()  # It is never told of such a kata.
    worded_for: Mapping[str, Mapping[str, str]] = {}  # Other sentences, to use for such a kata.

    def suited_to(self, traits: Collection[str]) -> "Entry":
        wordings = (each for trait, each in self.worded_for.items() if trait in traits)
        changes: dict[str, Any] = {key: text for each in wordings for key, text in each.items()}
        return self._replace(**changes)

    @property
    def id(self) -> str:
        return self.name.partition("/")[0]


class Explainer(NamedTuple):
    name: str  # A module of this package, then a colon and a function if that is not `explain`.
    findings: Mapping[str, Entry]
    details: Mapping[str, Entry]
    several: bool  # Whether all its findings are told, and not just the first that is wanted.
    of_example: bool  # Whether it runs last, and is also given the failure that is shown.

    @property
    def function(self) -> Callable[..., Iterator[Finding]]:
        module, _, name = self.name.partition(":")
        found: Callable[..., Iterator[Finding]] = getattr(
            importlib.import_module(f"{__package__}.{module}"), name or "explain"
        )
        return found


@functools.cache
def load_catalogue() -> list[Explainer]:
    return parse_catalogue(decode(PATH.read_bytes()))


def parse_catalogue(text: str) -> list[Explainer]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return [_explainer(**fields) for fields in yaml.load(text, loader)]


def _explainer(
    explainer: str,
    findings: Mapping[str, Any],
    details: Mapping[str, Any] = {},
    several: bool = False,
    of_example: bool = False,
    **shared: Any,
) -> Explainer:
    def entry(name: str) -> Entry:
        plain = findings.get(name.partition("/")[0], {})
        return Entry(name, **_typed({**shared, **_fields(plain), **_fields(findings[name])}))

    added = {name: Entry(name, **_typed(_fields(each))) for name, each in details.items()}
    return Explainer(explainer, {n: entry(n) for n in findings}, added, several, of_example)


def _fields(entry: str | Mapping[str, Any]) -> Mapping[str, Any]:
    return {"message": entry} if isinstance(entry, str) else entry


def _typed(fields: Mapping[str, Any]) -> dict[str, Any]:
    def typed(key: str, value: Any) -> Any:
        if key == "rank":
            return Rank[value.upper()]
        if key in ("needs", "unless"):
            return tuple(Condition(**_typed(each)) for each in value)
        return _flat(value) if isinstance(value, list) else value

    return {key: typed(key, value) for key, value in fields.items()}


def _flat(names: Any) -> tuple[str, ...]:
    """A list may hold an alias of another list."""
    return (names,) if isinstance(names, str) else tuple(n for each in names for n in _flat(each))
