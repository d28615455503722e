"""What one student's program earned in one kata."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.classroom.marks.causes import Cause, causes_of
from grader.result import Result

MISSING, UNUSABLE, NOT_GRADED = "missing", "unusable", "not-graded"


class Mark(NamedTuple):
    status: str  # A verdict, or why there is no score.
    note: str = ""  # The student reads that of missing or unusable work, unless it is translated.
    score: float | None = None
    exact: float = 0  # The score before it was rounded down.
    traps: Sequence[str] = ()
    findings: Sequence[str] = ()  # The ids of traps and notes, the most useful first.
    causes: Sequence[Cause] = ()
    translated_note: str = ""

    @classmethod
    def of(cls, result: Result, note: str = "") -> "Mark":
        exact = 100 if result.score == 100 else 100 * result.points / result.max_points
        traps, findings = ([each.id for each in some] for some in (result.traps, result.findings))
        return cls(
            result.verdict.value, note, result.score, exact, traps, findings, causes_of(result)
        )
