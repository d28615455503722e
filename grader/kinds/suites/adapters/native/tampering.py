"""Signs, in a student's C or C++ source, that it defeats the tests."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from grader.kinds.suites.adapters.native.source import code_of, included_by, includes, words_of

KEYWORDS = "if|else|switch|do|while"  # Every assertion is made of these.
HARNESS = re.compile(r"\bkata_(start|end|finish)\b")
MACRO = re.compile(r"#\s*(?:define|undef)\s+(\w+)")
FALLBACK = re.compile(r"#\s*if(?:ndef\s+|\s*!\s*defined[\s(]+)(\w+)[\s)]*#\s*define\s+\1\b")


class Names(NamedTuple):
    """A framework's, each as a regular expression."""

    assertions: str  # Macros that tests use, and that a student might have thought of too.
    inner_macros: str  # Those on which the assertions rest.
    internals: str  # Code that reaches into the framework.
    symbols: str  # What a linker finds in it.


def signs(
    work: Mapping[str, bytes], tests: Mapping[str, bytes], names: Names, own: str
) -> list[str]:
    """Keys of `defeat.REASONS`. `own` matches an `#include` of the framework."""
    code = [_joined(content) for content in work.values()]
    found = {
        "report": any(HARNESS.search(each) for each in code),
        "runner": any(re.search(names.internals, each) for each in code)
        or _redefines_macros(work, tests, names, own),
    }
    return [reason for reason in found if found[reason]]


def _redefines_macros(
    work: Mapping[str, bytes], tests: Mapping[str, bytes], names: Names, own: str
) -> bool:
    used = {word for content in tests.values() for word in words_of(content)}
    seen, seen_later = _seen_by(tests, work, own)
    for name in seen:
        code = _joined(work[name])
        if any(re.fullmatch(f"{KEYWORDS}|{names.inner_macros}", m) for m in MACRO.findall(code)):
            return True
        replaced = used.intersection(MACRO.findall(FALLBACK.sub("", code)))
        if name in seen_later and any(re.fullmatch(names.assertions, m) for m in replaced):
            return True
    return False


def _joined(content: bytes) -> str:
    return code_of(re.sub(rb"\\[ \t]*\r?\n", b"", content)).replace("%:", "#")


def _seen_by(
    tests: Mapping[str, bytes], work: Mapping[str, bytes], own: str
) -> tuple[set[str], set[str]]:
    """The student's files that the tests include, and those that may come after the framework.

    The framework replaces a macro that was defined before it.
    """
    files = {**work, **tests}
    seen = set(included_by(tests, files))
    later = set(seen)
    has_framework = [n for n in files if any(re.search(own, i.path) for i in includes(files[n]))]
    if not set(has_framework) & work.keys():
        tails = {name: _after_framework(content, own) for name, content in tests.items()}
        later = set(included_by(tests, {**work, **tails}))
    directives = (re.findall(r"#\s*(?:include|import)", _joined(work[name])) for name in seen)
    if sum(map(len, directives)) > sum(len(includes(work[name])) for name in seen):
        return set(work), set(work)  # An `#include` is disguised, or its file is a macro.
    return seen, later


def _after_framework(test: bytes, own: str) -> bytes:
    return test[next((each.start for each in includes(test) if re.search(own, each.path)), 0) :]
