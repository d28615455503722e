"""All that one run has found, from which its files and its summary are written."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from grader.classroom.marks.marking import Marked
from grader.classroom.marks.marksheet import Marksheet
from grader.classroom.outputs.last_run import LastRun
from grader.classroom.outputs.similar import Pair


class ClassResults(NamedTuple):
    run: LastRun
    marks: Mapping[str, Sequence[Marked]]  # By kata.
    sheets: Sequence[Marksheet]
    before: Mapping[str, Marksheet]  # As earlier runs left them, by kata.
    all_sheets: Sequence[Marksheet]  # With those of the katas that were graded earlier.
    similar: Mapping[str, Sequence[Pair]] | None  # By kata, if programs were compared.
    column_doubt: str  # Why there is no upload.
