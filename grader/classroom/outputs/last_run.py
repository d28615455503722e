"""state/last-run: what the outputs need besides the marksheets, so that `mark` can rewrite them."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from grader.classroom.intake.enrolment import Enrolment, Student
from grader.classroom.intake.roster import roster_in
from grader.classroom.marks.out_folder import OutFolder
from grader.classroom.outputs.returned import Returns, Team
from grader.classroom.sheets.reading import Sheet
from grader.classroom.sites.roster import Roster

FILE = "state/last-run"  # Each state/*.json is a kata's.
SCHEMA = 1


class LastRun(NamedTuple):
    katas: Sequence[str]  # What goes to the course site covers only these.
    enrolment: Enrolment
    roster: Roster | None = None
    has_upload: bool = False
    returns: Returns | None = None  # None if they are not known.
    copies: Mapping[str, Any] = {}  # By kata, from `copies_of`.


def save_last_run(run: LastRun, out: OutFolder) -> None:
    students = [each._replace(uploads=()) for each in run.enrolment.students]
    sheet = run.roster and run.roster.sheet
    data = run._asdict() | {
        "enrolment": run.enrolment._replace(students=students),
        "roster": sheet and [sheet.path.name, sheet.headings, list(sheet.rows.items())],
    }
    out.store(FILE, {"schema": SCHEMA, **data})


def load_last_run(out: OutFolder) -> LastRun | None:
    if not (data := out.recall(FILE)):
        return None
    students, *rest = data["enrolment"]
    private, shared, undeliverable = data["returns"]
    return LastRun(
        data["katas"],
        Enrolment([Student(*each) for each in students], *rest),
        data["roster"] and _roster(*data["roster"]),
        data["has_upload"],
        Returns(private, {name: Team(*team) for name, team in shared.items()}, undeliverable),
        data["copies"],
    )


def _roster(name: str, headings: list[str], rows: list[Any]) -> Roster:
    return roster_in(Sheet(Path(name), headings, dict(rows)))
