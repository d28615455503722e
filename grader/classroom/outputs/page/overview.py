"""What the page filters, counts and lists: a short record of each student in each kata."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from grader.classroom.intake.enrolment import Student
from grader.classroom.marks.marksheet import Entry, Marksheet, everyone
from grader.classroom.outputs.last_run import LastRun
from grader.classroom.sheets.cells import tidy
from grader.classroom.sites.roster import Roster

MOST_FILTERS = 3
GROUPING = re.compile(r"(?i)section|group|team|class|lab\b|tutor")
NO_GROUPING = re.compile(r"(?i)name|grade|stat|modif")


def overview(run: LastRun, sheets: Sequence[Marksheet]) -> dict[str, Any]:
    students = everyone(run.enrolment.students, sheets)
    facts = _facts(students, run.roster)
    titles = _told_apart({sheet.kata: sheet.title for sheet in sheets})
    labels = _told_apart({each.name: each.full_name for each in students})
    unmatched = run.enrolment.unmatched.items()
    return {
        "katas": [
            {
                "id": sheet.kata,
                "title": titles[sheet.kata],
                "causes": _causes(sheet),
                "copies": run.copies.get(sheet.kata),
                "rows": {name: row(entry) for name, entry in sheet.entries.items()},
            }
            for sheet in sheets
        ],
        "students": [
            {"id": s.name, "name": s.full_name, "label": labels[s.name], "facts": facts[s.name]}
            for s in students
        ],
        "groupings": _groupings(list(facts.values())),
        "toCheck": [f"`{name}` is not graded. {reason}" for name, reason in unmatched]
        + list(run.enrolment.doubts),
    }


def row(entry: Entry) -> dict[str, Any]:
    mark, final = entry.mark, entry.final
    flags = {"late": final.lateness, "excused": final.is_excused, "resubmitted": entry.outdated}
    return {
        "statuses": [mark.status, *(name for name, holds in flags.items() if holds)],
        "score": mark.score,
        "final": final.percent,
        "isAwaited": bool(final.awaited),
        "causes": [cause.key for cause in mark.causes],
        "guesses": [cause.key for cause in mark.causes if cause.is_guess],
        "findings": mark.findings,
        "note": entry.note,
    }


def _causes(sheet: Marksheet) -> dict[str, dict[str, str]]:
    causes = (cause for entry in sheet.entries.values() for cause in entry.mark.causes)
    return {each.key: {"kind": each.kind, "id": each.id, "title": each.title} for each in causes}


def _told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """Each id's name, with the id beside it if another has that name too."""
    alike = Counter(name.casefold() for name in names.values())
    return {
        key: f"{name} ({key})" if name and alike[name.casefold()] > 1 else name or key
        for key, name in names.items()
    }


def _facts(students: Sequence[Student], roster: Roster | None) -> dict[str, dict[str, str]]:
    """Each student's cells in the roster, other than marks."""
    facts: dict[str, dict[str, str]] = {student.name: {} for student in students}
    for index, heading in enumerate(roster.sheet.headings if roster else ()):
        if roster and not roster.is_about_marks(index):
            for student in students:
                if student.line and (cell := roster.cell(student.line, index)):
                    facts[student.name][tidy(heading)] = cell
    return facts


def _groupings(facts: Sequence[Mapping[str, str]]) -> list[str]:
    """The roster's columns that divide the class, such as the section."""

    def divides(heading: str) -> bool:
        values = {own[heading] for own in facts if heading in own}
        return 1 < len(values) <= len(facts) / 4 and not NO_GROUPING.search(heading)

    headings = dict.fromkeys(heading for own in facts for heading in own)
    found = [heading for heading in headings if GROUPING.search(heading) or divides(heading)]
    return sorted(found, key=lambda heading: not GROUPING.search(heading))[:MOST_FILTERS]
