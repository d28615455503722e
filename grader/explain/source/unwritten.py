"""Some of the functions that the kata asks for are still as empty as in a starter."""

import re
from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Detail, Finding, Place
from grader.explain.source.files import Source, read_sources
from grader.explain.source.search.reach import spelling
from grader.judge.verdicts import Outcome
from grader.load.languages.syntax import descendants

# A body that does nothing, gives an empty value, or says that it is not implemented.
STUB = re.compile(
    r"""(?sx) \{? \s* (?: \"{3} (?:(?!\"{3}).)* \"{3} \s* )?
    (?: pass | \.\.\. | (?:raise|throw\ new)\ (?:NotImplemented|UnsupportedOperation) [^\n]*
      | return \s* (?: 0 | 0\.0 | (?i:false|none|null) | default | "" | '' | \[\] | \{\} )? )?
    [;\s]* \}?"""
)


def explain(attempt: Attempt) -> Iterator[Finding]:
    if not attempt.of_calls:
        return
    called = {name for each in attempt.outcomes for name in _called(each)}
    every = (each for source in read_sources(attempt) for each in _functions(source))
    asked = [(name, place, is_stub) for name, place, is_stub in every if spelling(name) in called]
    written = {spelling(name): name for name, _place, is_stub in asked if not is_stub}
    stubs = {spelling(n): (n, place) for n, place, _ in asked if spelling(n) not in written}
    waiting = [each for each in attempt.failures if stubs.keys() & _called(each)]
    if not (written and waiting):
        return
    mistaken = [each for each in attempt.failures if each not in waiting]
    # The order of the student's file is the starter's, and so the statement's.
    first = next(key for key in stubs if any(key in _called(each) for each in waiting))
    name, place = stubs[first]
    details = _passing(
        [each for each in attempt.outcomes if not stubs.keys() & _called(each)], written
    )
    if mistaken:
        yield Finding("unwritten/later", {"name": name}, details, failure=mistaken[0])
    else:
        own = [each for each in waiting if first in _called(each)]
        failure = min(own, key=lambda each: _called(each)[-1] != first)
        found = Finding("unwritten", {"name": name}, details, place=place, complete=True)
        yield found._replace(failure=failure, shows=lambda each: first in _called(each))


def _passing(outcomes: list[Outcome], written: dict[str, str]) -> tuple[Detail, ...]:
    """Names the functions that these cases call, and never call in one that fails."""
    tested = {key for each in outcomes for key in _called(each)}
    failing = {key for each in outcomes if each.failed for key in _called(each)}
    names = [f"`{name}`" for key, name in written.items() if key in tested - failing]
    detail = Detail("one-passes" if len(names) == 1 else "some-pass", {"names": ", ".join(names)})
    return (detail,) if names else ()


def _functions(source: Source) -> Iterator[tuple[str, Place, bool]]:
    """The name and place of each, and whether it is a stub."""
    for node in descendants(source.tree):
        body = node.child_by_field_name("body")
        if body and re.search("function|method", node.type):
            header = source.text[node.start_byte : body.start_byte]
            if name := re.search(r"(\w+)\s*\(", header):
                is_stub = STUB.fullmatch(source.text[body.start_byte : body.end_byte].strip())
                yield name[1], source.place(node.start_byte + name.start()), bool(is_stub)


def _called(outcome: Outcome) -> list[str]:
    return [spelling(name) for name in re.findall(r"(\w+)\(", outcome.case.input.code)]
