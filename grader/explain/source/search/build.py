"""The one build that holds a failing program's edits and probes."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grader.errors import GraderError
from grader.explain.attempt import Attempt
from grader.explain.guide import load_guide
from grader.explain.observations import observation
from grader.explain.source.files import read_sources, sources_of
from grader.explain.source.mutants.runs import Edit, Mutants, build_mutants
from grader.explain.source.search.change import Change
from grader.explain.source.search.donors import Donors
from grader.explain.source.search.probes import MOST_PROBES, Probe, whole_expressions
from grader.explain.source.search.reach import unused_functions
from grader.explain.source.search.statements import statement_changes
from grader.explain.source.search.syntax import Syntax
from grader.explain.source.search.tokens import FEW, token_changes
from grader.explain.source.search.types import type_changes
from grader.load.submission import Submission

MOST_COMPILED, MOST_COMPILED_PROBES = 500, 100
MOST_INTERPRETED = 6000


class Build(NamedTuple):
    mutants: Mutants
    edits: list[Edit]
    changes: list[Change]
    probes: list[Probe]


@observation
def own_files(attempt: Attempt) -> list[Syntax]:
    language, guide = attempt.program.language, attempt.guide
    return [Syntax(each, language, guide) for each in read_sources(attempt)]


@observation
def solution_files(attempt: Attempt) -> list[Syntax]:
    path, language = attempt.kata.solution, attempt.kata.solution_language
    try:
        return files_of([attempt.judge.load(path, language)] if path else [])
    except GraderError:  # An imported one is not opened without a sandbox.
        return []


def files_of(programs: Sequence[Submission]) -> list[Syntax]:
    guides = {each.language.id: load_guide(each.language) for each in programs}
    return [
        Syntax(source, each.language, guides[each.language.id])
        for each in programs
        for source in sources_of(each)
    ]


@observation
def first_build(attempt: Attempt) -> Build | None:
    """None if the language, or this program, does not allow it."""
    files = own_files(attempt)
    small = [each.case for each in attempt.outcomes if each.case.small]
    inputs = "".join(case.input.text() for case in small)
    symbols = sorted(set(re.findall(r"[^\d\s\\'\"]", inputs)))
    answers = {line.strip() for case in small for line in case.answer.text().splitlines()}
    words = sorted(
        each for each in answers if len(answers) <= FEW and re.fullmatch(r"[\w ]+", each)
    )
    texts = list(dict.fromkeys([*words, *Donors(solution_files(attempt)).texts]))
    changes = (
        change
        for f in files
        for change in (*type_changes(f), *token_changes(f, texts, symbols), *statement_changes(f))
    )
    return build(attempt, sorted(changes, key=lambda each: each.tier), with_probes=True)


def build(attempt: Attempt, changes: Iterable[Change], with_probes: bool) -> Build | None:
    """The best changes come first."""
    if not (attempt.guide.edits and (files := own_files(attempt))):
        return None
    is_compiled = files[0].dialect.typed
    unused = unused_functions(files)

    def is_unused(file: str, offset: int) -> bool:
        return any(file == each.first.file and offset in each.span for each in unused)

    found = [(each, sites) for each in files if with_probes for sites in whole_expressions(each)]
    found.sort(key=lambda each: is_unused(each[0].source.name, each[1][0].start_byte))
    found = found[: MOST_COMPILED_PROBES if is_compiled else MOST_PROBES]
    probes = [Probe(syntax, n, sites) for n, (syntax, sites) in enumerate(found, 1)]
    kept = sorted(dict.fromkeys(changes), key=lambda c: bool(c.edit and is_unused(*c.edit[:2])))
    kept = kept[: MOST_COMPILED if is_compiled else MOST_INTERPRETED]
    edits = [*(each.edit for each in probes), *dict.fromkeys(c.edit for c in kept if c.edit)]
    mutants = build_mutants(attempt, edits)
    return Build(mutants, edits, kept, probes) if mutants else None
