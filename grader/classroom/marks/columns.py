"""Which of the roster's columns takes a kata's marks, and out of how many points."""

import re
from collections.abc import Iterable, Mapping, Sequence

from grader.classroom.sheets.cells import tidy, words
from grader.classroom.sites.roster import Assignment, Column, Roster
from grader.errors import UsageError
from grader.load.kata.kata import Kata


def find_columns(
    roster: Roster,
    katas: Sequence[Kata],
    chosen: Mapping[str, str],
    points: Mapping[str, float],
    taken: Mapping[str, str],
) -> dict[str, Column]:
    """Raises UsageError wherever there is doubt. `taken`: earlier katas, by their columns."""
    headings = enumerate(roster.sheet.headings)
    assignments = [(text, each) for n, text in headings if (each := roster.assignment(n))]
    is_worksheet = roster.marks_column is not None
    columns: dict[str, Column] = {}
    owners = {} if is_worksheet else dict(taken)
    for kata in katas:
        if kata.name in chosen:
            found = _named(chosen[kata.name], assignments, roster)
        elif roster.marks_column is not None:
            found = roster.sheet.headings[roster.marks_column]
        else:
            found = _guessed(kata, assignments)
        if found is None:
            column = roster.new_column(chosen.get(kata.name, kata.name), points.get(kata.name))
        else:
            column = Column(found, False, points.get(kata.name) or _most(found, roster, kata))
        other = owners.get(column.heading)
        if other and (other in columns or kata.name not in chosen):
            advice = f'Give each its own, as in --column "{kata.name}=HEADING".'
            if is_worksheet:
                advice = "Grade each with its own assignment's worksheet."
            raise UsageError(f"{other} and {kata.name} would share `{column.heading}`. {advice}")
        columns[kata.name], owners[column.heading] = column, kata.name
    return columns


def _named(name: str, assignments: Sequence[tuple[str, Assignment]], roster: Roster) -> str | None:
    found = [text for text, _ in assignments if tidy(text).casefold() == tidy(name).casefold()]
    found = found or [t for t, a in assignments if words(name) == words(a.title) or name == a.id]
    if len(found) == 1 or not (found or roster.site):
        return next(iter(found), None)
    problem = "several columns are" if found else "no column is"
    with_marks = [text for text, each in assignments if each.most]
    choices = _listed(found or with_marks or roster.sheet.headings)
    raise UsageError(f"In the roster {problem} called `{name}`. Give --column one of: {choices}.")


def _guessed(kata: Kata, assignments: Sequence[tuple[str, Assignment]]) -> str | None:
    names = list(filter(None, map(_spaced, (kata.name, kata.title))))
    titles = [(text, _spaced(each.title)) for text, each in assignments]
    exact = [text for text, title in titles if title in names]
    # `HW3: Rainfall` may be Rainfall. Beside that very title, `Rainfall again` is not.
    pattern = rf"(^| )({'|'.join(names)}){'$' if exact else '( |$)'}"
    near = [text for text, title in titles if names and re.search(pattern, title)]
    if near == exact and len(exact) < 2:
        return next(iter(exact), None)
    advice = f'Say which, as in --column "{kata.name}={near[-1]}".'
    raise UsageError(f"The column for {kata.name} may be {_listed(near, ' or ')}. {advice}")


def _spaced(title: str) -> str:
    """The same for `lab1`, `lab-01` and `Lab 1`."""
    return " ".join(re.sub(r"0*(\d+)", r" \1 ", " ".join(words(title))).split())


def _most(heading: str, roster: Roster, kata: Kata) -> float | None:
    assignment = roster.assignment(roster.sheet.headings.index(heading))
    if not assignment or assignment.most is None:
        return None
    if (most := roster.number(assignment.most)) is None or most <= 0:
        says = f"is `{assignment.most[:40]}`" if assignment.most.strip() else "is not in the roster"
        advice = f"If it takes points, give their number, as in --points {kata.name}=20."
        raise UsageError(f"The maximum of the column `{heading}` {says}. {advice}")
    return most


def _listed(headings: Iterable[str], joint: str = ", ") -> str:
    return joint.join(f"`{each}`" for each in headings)
