"""All that one run has found, from which its files and its summary are written."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from grader.classroom.intake.enrolment import Enrolment
from grader.classroom.marks.marking import Marked
from grader.classroom.marks.marksheet import Marksheet
from grader.classroom.outputs.returned import Returns
from grader.classroom.outputs.similar import Pair
from grader.classroom.sites.roster import Roster


class ClassResults(NamedTuple):
    enrolment: Enrolment
    roster: Roster | None
    marks: Mapping[str, Sequence[Marked]]  # By kata.
    sheets: Sequence[Marksheet]
    before: Mapping[str, Marksheet]  # As earlier runs left them, by kata.
    returns: Returns
    similar: Mapping[str, Sequence[Pair]] | None  # By kata, if programs were compared.
    column_doubt: str  # Why there is no upload.
