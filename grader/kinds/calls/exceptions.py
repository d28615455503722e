"""Whether an exception is the one that a `raises` case asks for."""

import enum
import re

from grader.kinds.calls.protocol import Thrown
from grader.kinds.calls.values import is_subclass
from grader.load.kata.cases import Case
from grader.load.languages.harnesses import Harness

# Nearly any crash is one of these, so naming one asks only for an exception thrown on purpose.
WIDE = frozenset({
    "BaseException", "Error", "Exception", "RuntimeError", "RuntimeException", "SystemException",
    "Throwable", "exception",
})  # fmt: skip
# What editors and practice sites put in a function that is still to be written.
PLACEHOLDER = re.compile(
    r"^NotImplemented|^UnsupportedOperationException: $|^\w+: \W*(TODO\b|(?i:todo|stub)\W*$)"
    r"|(?i:not[ _-]?(yet )?(been )?(implemented|written yet|supported yet)|unimplemented"
    r"|(please |^\w+: )implement\b|implement (me|this|the (function|method))\b"
    r"|your own implementation|method stub)"
)


class Fit(enum.Enum):
    RIGHT = enum.auto()
    OTHER_CLASS = enum.auto()
    EARLY = enum.auto()
    PLACEHOLDER = enum.auto()
    ACCIDENT = enum.auto()


def wanted_class(case: Case, language: str, harness: Harness) -> str:
    """Empty if the case names none for this language."""
    usual = case.raised.name if case.raised and harness.native else ""
    return dict(case.answer.raises).get(language, usual)


def is_deliberate(thrown: Thrown, harness: Harness) -> bool:
    heading = _heading(thrown)
    return thrown.deliberate and not any(re.match(each, heading) for each in harness.accidental)


def fit(thrown: Thrown, case: Case, language: str, harness: Harness) -> Fit:
    """The case must be one that raises."""
    assert case.raised
    wanted = wanted_class(case, language, harness)
    if thrown.early and case.name:  # A handout's made-up cases do not say which statement raises.
        return Fit.EARLY
    if wanted and wanted not in thrown.classes:
        return Fit.OTHER_CLASS
    is_exact, is_wide = wanted == thrown.classes[0], not wanted or wanted in WIDE
    if PLACEHOLDER.search(_heading(thrown)) and (is_wide or not is_exact):
        return Fit.PLACEHOLDER
    if is_exact or not is_wide or is_deliberate(thrown, harness):
        return Fit.RIGHT
    # A library's refusal of a bad value is the program's. Its other errors must be asked for.
    named = "ValueError" if case.raised.name in WIDE else case.raised.name
    allowed = (names for own, names in harness.counterparts.items() if is_subclass(own, named))
    return Fit.RIGHT if any(set(names) & set(thrown.classes) for names in allowed) else Fit.ACCIDENT


def _heading(thrown: Thrown) -> str:
    return f"{thrown.classes[0]}: {thrown.message}"
