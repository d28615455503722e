"""The changes to a program's entry file, built as mutants."""

import re

from grader.explain.attempt import Attempt
from grader.explain.finding import Place
from grader.explain.observations import is_right_alone, observation
from grader.explain.source.files import Source, read_sources
from grader.explain.source.mutants.changes import Change, Syntax
from grader.explain.source.mutants.runs import Edit, Mutants, build_mutants

MOST = 900  # Changes, divided by the square of the language's time factor.


class Candidates:
    def __init__(self, runs: Mutants, source: Source, changes: list[Change]) -> None:
        self.runs, self.source, self.attempt = runs, source, runs.attempt
        self.changes = {number: changes[number] for number in sorted(runs.usable)}

    def place(self, number: int) -> Place:
        change = self.changes[number]
        return self.source.place(change.start if change.moved_from is None else change.moved_from)


@observation
def prepare_mutants(attempt: Attempt) -> Candidates | None:
    """None if the language, or this program, does not allow it."""
    sources, language = read_sources(attempt), attempt.program.language
    if not (sources and attempt.guide.query):
        return None
    inputs = (each.case.input.text() for each in attempt.outcomes if each.case.small)
    symbols = set(re.findall(r"[^\d\s\\'\"]", "".join(inputs)))
    changes = Syntax(sources[0], language, attempt.guide).changes(symbols)
    if is_right_alone(attempt):  # A variable is not reset, or an overrun reads old data.
        changes = [c for c in changes if c.moved_from is not None or "\n" in c.new or c.kind]
    changes = changes[: int(MOST / language.time_factor**2)]
    runs = build_mutants(attempt, [Edit(sources[0].name, c.start, c.end, c.new) for c in changes])
    return Candidates(runs, sources[0], changes) if runs else None
