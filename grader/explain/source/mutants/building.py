"""One build of the program for many edits, without those that do not compile."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from posixpath import basename
from typing import NamedTuple

from grader.explain.attempt import Attempt
from grader.explain.builder import Builder
from grader.explain.source.files import Source
from grader.explain.source.mutants.host import Host
from grader.explain.source.mutants.mutant import Edit
from grader.explain.source.mutants.switches import Span, Switchboard, arms_on
from grader.run.compiler import CompileError
from grader.run.program import Program

EDITS = ".mutants/edits.json"
MOST_SITES = 4096  # As in the hosts.
MOST_COPIED = 150_000  # Characters in all the arms.
MOST_BUILDS = 5


class Site(NamedTuple):
    """The part of a file of which each of its edits has a copy. One at a time can be on."""

    file: str
    start: int
    end: int
    id: int = 0


class Built(NamedTuple):
    program: Program
    sites: Mapping[int, Site]  # For each edit that it holds, by the edit's index.


def build(attempt: Attempt, sources: Sequence[Source], edits: Sequence[Edit]) -> Built | None:
    if "chosen" in attempt.guide.mutants:
        return _with_switches(attempt, sources, edits)
    # The host makes each edit as it is needed.
    table = {"files": {each.name: each.text for each in sources}, "edits": edits}
    program = next(_builders(attempt)).build("mutants", data={EDITS: json.dumps(table).encode()})
    sites = {index: Site(*edit[:3]) for index, edit in enumerate(edits)}
    return Built(program, sites) if program else None


def switchboards(attempt: Attempt, sources: Sequence[Source]) -> dict[str, Switchboard]:
    language, guide = attempt.program.language, attempt.guide
    return {each.name: Switchboard(each, n, language, guide) for n, each in enumerate(sources)}


def _builders(attempt: Attempt) -> Iterator[Builder]:
    """With the kata's own commands, if the host can be started by them, and then the language's.

    They have the guide's price even with a suite, as this build is worth the wait.
    """
    source, guide, project = attempt.program.source, attempt.guide, attempt.kata.project
    usual, variant = source.language, guide.variants["mutants"]
    if (project.build or project.run) and Host(guide.mutants).command(attempt.program):
        own, own_guide = source, guide
        if project.build and usual.memory_check:  # Its compilers can be given flags by name.
            flags = variant.build[-1].removeprefix(usual.build[-1])
            own = source._replace(compiler_flags=flags)
            own_guide = guide._replace(variants={"mutants": variant._replace(build=usual.build)})
        yield Builder(attempt.judge, own, own_guide, attempt.budget)
    yield Builder(attempt.judge, source._replace(is_foreign=True), guide, attempt.budget)


def _with_switches(
    attempt: Attempt, sources: Sequence[Source], edits: Sequence[Edit]
) -> Built | None:
    boards = switchboards(attempt, sources)
    spans = _placed(boards, edits)
    ids: dict[str, dict[Span, int]] = defaultdict(dict)
    for index, span in spans.items():
        ids[edits[index].file].setdefault(span, sum(map(len, ids.values())))
    builders = _builders(attempt)
    builder = next(builders)
    for _ in range(MOST_BUILDS):
        arms: dict[str, dict[Span, dict[int, Edit]]] = {name: {} for name in boards}
        for index, span in spans.items():
            arms[edits[index].file].setdefault(span, {})[index + 1] = edits[index]
        texts = {name: board.switched(arms[name], ids[name]) for name, board in boards.items()}
        try:
            files = {name: text.encode() for name, text in texts.items()}
            program = builder.build("mutants", files, data={EDITS: b""})
        except CompileError as error:
            dropped = _named(texts, error.whole)
            if not dropped and (other := next(builders, None)):
                builder = other
            elif dropped := dropped or _suspects(spans):
                spans = {index: span for index, span in spans.items() if index not in dropped}
            else:
                return None
            continue
        dropped = _named(texts, program.warnings) if program else set()  # A build may drop some.
        sites = {
            index: Site(edits[index].file, span.start, span.end, ids[edits[index].file][span])
            for index, span in spans.items()
            if index not in dropped
        }
        return Built(program, sites) if program else None
    return None


def _placed(boards: Mapping[str, Switchboard], edits: Sequence[Edit]) -> dict[int, Span]:
    """The site of each edit that has one, for as long as there is room."""
    spans: dict[int, Span] = {}
    room = MOST_COPIED
    for index, edit in enumerate(edits):
        if room > 0 and len(spans) < MOST_SITES and (span := boards[edit.file].site_for(edit)):
            spans[index] = span
            room -= span.end - span.start + len(edit.new)
    return spans


def _named(texts: Mapping[str, str], printed: str) -> set[int]:
    """The indexes of the edits on whose lines a compiler has found errors."""
    found: set[int] = set()
    for name, text in texts.items():
        place = (
            rf"(?m)(?<![\w.-]){re.escape(basename(name))}[:(](\d+)(?:.*?\berror\b|$|.*from here)"
        )
        found |= arms_on(text, map(int, re.findall(place, printed)))
    return {number - 1 for number in found}


def _suspects(spans: Mapping[int, Span]) -> set[int]:
    """For errors outside every arm. A value may have to be constant, or a method be too long."""
    values = {index for index, span in spans.items() if span.capture == "value"}
    return values or set(list(spans)[len(spans) // 3 :])
