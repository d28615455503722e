"""Which of the roster's columns takes a kata's marks, and out of how many points."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from grader.classroom.intake.download import BRIGHTSPACE, CANVAS, MOODLE
from grader.classroom.intake.roster import Roster, is_maximum_row
from grader.classroom.sheets.cells import number_in, tidy, words
from grader.errors import UsageError
from grader.load.kata.kata import Kata

# How Blackboard, Brightspace, Canvas and Moodle's own gradebook head an assignment's column.
ASSIGNMENTS = (
    r"(?P<title>.*) \[[^\]:]*: (up to )?(?P<most>[\d.,]*) ?(?P<kind>[^\]]*)\] ?\|(?P<id>\d+)",
    r"(?P<title>.*) Points Grade( <(.*MaxPoints:(?P<most>[\d.,]+))?.*>)?",
    r"(?P<title>.*) \((?P<id>\d+)\)",
    r"(\w+: )?(?P<title>.*) \((Real|Letter)\)",
)
NOT_POINTS = ("Percentage", "Letter", "Text", "Complete/Incomplete")  # Blackboard's other kinds.
TOTALS = re.compile(r".*(Current|Final|Override) (Score|Points|Grade)")  # Canvas works these out.


class Column(NamedTuple):
    heading: str
    is_new: bool
    most: float | None  # None if it takes percentages.


class _Heading(NamedTuple):
    text: str
    title: list[str]
    id: str
    most: str | None  # None if it is no course site's.


def find_columns(
    roster: Roster,
    katas: Sequence[Kata],
    chosen: Mapping[str, str],
    points: Mapping[str, float],
    taken: Mapping[str, str],
) -> dict[str, Column]:
    """Raises UsageError wherever there is doubt. `taken`: earlier katas, by their columns."""
    headings = [_heading(roster, index) for index in range(len(roster.sheet.headings))]
    columns: dict[str, Column] = {}
    owners = {} if roster.site == MOODLE else dict(taken)
    for kata in katas:
        if kata.name in chosen:
            found = _named(chosen[kata.name], headings, roster)
        else:
            found = _guessed(kata, headings, roster)
        if found:
            column = Column(found.text, False, points.get(kata.name) or _most(found, kata))
        else:
            column = _new(chosen.get(kata.name, kata.name), points.get(kata.name), roster)
        other = owners.get(column.heading)
        if other and (other in columns or kata.name not in chosen):
            advice = f'Give each its own, as in --column "{kata.name}=HEADING".'
            if roster.site == MOODLE:
                advice = "Grade each with its own assignment's worksheet."
            raise UsageError(f"{other} and {kata.name} would share `{column.heading}`. {advice}")
        columns[kata.name], owners[column.heading] = column, kata.name
    return columns


def is_assignment(heading: str) -> bool:
    return any(re.fullmatch(shape, tidy(heading)) for shape in (*ASSIGNMENTS, TOTALS.pattern))


def _heading(roster: Roster, index: int) -> _Heading:
    text, rows = roster.sheet.headings[index], roster.sheet.rows.values()
    shapes = (re.fullmatch(shape, tidy(text)) for shape in ASSIGNMENTS)
    parts = next((found.groupdict("") for found in shapes if found), {})
    possible = [row[index] for row in rows if is_maximum_row(row)]
    if index == roster.grade:
        beside = roster.column("maximumgrade", "scale") or index + 1
        most: str | None = " ".join({tidy(row[beside]) for row in rows})
    elif possible:
        most = possible[0]
    elif parts:
        most = parts["kind"] if parts.get("kind") in NOT_POINTS else parts.get("most", "")
    else:
        most = None
    return _Heading(text, words(parts.get("title", text)), parts.get("id", ""), most)


def _named(name: str, headings: Sequence[_Heading], roster: Roster) -> _Heading | None:
    found = [each for each in headings if tidy(each.text).casefold() == tidy(name).casefold()]
    found = found or [each for each in headings if words(name) == each.title or name == each.id]
    if len(found) == 1 or not (found or roster.site):
        return next(iter(found), None)
    problem = "several columns are" if found else "no column is"
    choices = _listed(found or [each for each in headings if each.most] or headings)
    raise UsageError(f"In the roster {problem} called `{name}`. Give --column one of: {choices}.")


def _guessed(kata: Kata, headings: Sequence[_Heading], roster: Roster) -> _Heading | None:
    if roster.grade is not None:
        return headings[roster.grade]
    names = [name for name in (words(kata.name), words(kata.title)) if name]
    headings = [each for each in headings if not TOTALS.fullmatch(tidy(each.text))]
    exact = [each for each in headings if each.title in names]
    # `HW3: Rainfall` may be Rainfall. Beside that very title, `Rainfall again` is not.
    ending = "$" if exact else "( |$)"
    pattern = rf"(^| )({'|'.join(map(' '.join, names))}){ending}"
    near = [each for each in headings if names and re.search(pattern, " ".join(each.title))]
    if near == exact and len(exact) < 2:
        return next(iter(exact), None)
    advice = f'Say which, as in --column "{kata.name}={near[-1].text}".'
    raise UsageError(f"The column for {kata.name} may be {_listed(near, ' or ')}. {advice}")


def _most(heading: _Heading, kata: Kata) -> float | None:
    if heading.most is None:
        return None
    if (most := number_in(heading.most)) is None or most <= 0:
        says = f"is `{heading.most[:40]}`" if heading.most.strip() else "is not in the roster"
        advice = f"If it takes points, give their number, as in --points {kata.name}=20."
        raise UsageError(f"The maximum of the column `{heading.text}` {says}. {advice}")
    return most


def _new(name: str, most: float | None, roster: Roster) -> Column:
    if roster.site == BRIGHTSPACE:
        name += " Points Grade"
    return Column(name, True, most or (100 if roster.site == CANVAS else None))


def _listed(headings: Sequence[_Heading], joint: str = ", ") -> str:
    return joint.join(f"`{each.text}`" for each in headings)
