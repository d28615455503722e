"""index.html: the class at a glance. It is written piece by piece, whatever the class's size."""

import re
import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2

from grader import cache
from grader.classroom.intake.enrolment import Enrolment, Student
from grader.classroom.marks import causes
from grader.classroom.marks.causes import Cause
from grader.classroom.marks.marksheet import Marksheet
from grader.classroom.outputs.feedback import sums
from grader.classroom.outputs.similar import Pair
from grader.classroom.sheets.cells import tidy
from grader.classroom.sites.roster import Roster
from grader.kinds import kind_named
from grader.report.escaping import printable
from grader.report.layout import excerpt
from grader.report.wording import counted
from grader.result import Result

MOST_EXAMPLES = 20  # Of a cause's students, how many are read to find its smallest example.
MOST_FILTERS = 3
GROUPING = re.compile(r"(?i)section|group|team|class|lab\b|tutor")
NO_GROUPING = re.compile(r"(?i)name|grade|stat|modif")


class _Group(NamedTuple):
    """The students who share a cause."""

    cause: Cause
    members: Sequence[tuple[str, Cause]]
    author: str  # Of the example.
    example: Result | None
    model: str  # A program of theirs that can serve as a trap's form.


def page(
    enrolment: Enrolment,
    roster: Roster | None,
    sheets: Sequence[Marksheet],
    similar: Mapping[str, Sequence[Pair]],
) -> Iterator[bytes]:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters.update(counted=counted, excerpt=excerpt, number="{:g}".format)
    environment.filters.update(mean=statistics.mean, median=statistics.median)
    facts = _facts(enrolment.students, roster)
    environment.globals.update(sums=sums, cause_id=_cause_id, kind_named=kind_named)
    pieces = environment.get_template("page.html").generate(
        enrolment=enrolment,
        sheets=sheets,
        similar=similar,
        facts=facts,
        groupings=_groupings(list(facts.values())),
        groups=_groups,
        bands=lambda marks: Counter(min(int(mark // 10), 10) for mark in marks),
    )
    return map(str.encode, pieces)


def _cause_id(sheet: Marksheet, cause: Cause) -> str:
    """The same from run to run, and different in each kata."""
    return cache.digest(sheet.kata, cause.key)[:8]


def _facts(students: Sequence[Student], roster: Roster | None) -> dict[str, dict[str, str]]:
    """Each student's cells in the roster, other than marks."""
    facts: dict[str, dict[str, str]] = {student.name: {} for student in students}
    for index, heading in enumerate(roster.sheet.headings if roster else ()):
        if roster and not roster.is_about_marks(index):
            for student in students:
                if student.line and (cell := roster.cell(student.line, index)):
                    facts[student.name][tidy(heading)] = cell
    return facts


def _groupings(facts: Sequence[Mapping[str, str]]) -> dict[str, list[str]]:
    """The roster's columns that divide the class, such as the section, with their values."""
    found = {}
    for heading in dict.fromkeys(heading for own in facts for heading in own):
        values = {own[heading] for own in facts if heading in own}
        divides = 1 < len(values) <= len(facts) / 4 and not NO_GROUPING.search(heading)
        if GROUPING.search(heading) or divides:
            found[heading] = sorted(values)
    first = sorted(found, key=lambda heading: not GROUPING.search(heading))[:MOST_FILTERS]
    return {heading: found[heading] for heading in first}


def _groups(sheet: Marksheet) -> list[_Group]:
    def group(members: Sequence[tuple[str, Cause]]) -> _Group:
        is_guess = members[0][1].is_guess
        surest = [each for each in members[:MOST_EXAMPLES] if each[1].is_guess == is_guess]
        stored = {name: sheet.entries[name].unpack() for name, _ in surest}

        def size(member: tuple[str, Cause]) -> tuple[int, float]:
            result, _ = stored[member[0]]
            example = result and result.counterexample
            others = len(sheet.entries[member[0]].mark.causes)
            return others, len(example.input) if example else float("inf")

        author, cause = min(surest, key=size)
        models = (
            f"{result.file} by {name}"
            for name, (result, source) in stored.items()
            if result and _is_like_a_form(result, source)
        )
        return _Group(cause, members, author, stored[author][0], next(models, ""))

    everyone = ((name, entry.mark.causes) for name, entry in sheet.entries.items())
    return list(map(group, causes.ranked(everyone)))


def _is_like_a_form(result: Result, source: Mapping[str, str]) -> bool:
    """A form is one file, like solution.py, that gives answers."""
    answers = all(case.verdict in ("passed", "wrong-answer") for case in result.cases)
    return answers and len(source) == 1 and result.file.endswith(".py")
