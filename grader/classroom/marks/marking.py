"""What each student's program earns in each kata: kept from the last run, or graded now."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from grader.classroom.course import Course
from grader.classroom.intake.enrolment import Student
from grader.classroom.intake.work import Work, load_work
from grader.classroom.marks.causes import Cause, causes_of
from grader.classroom.marks.records import JournalLine, Records, Stored, language_hash, source_of
from grader.errors import GraderError, SubmissionError
from grader.files import Tree
from grader.load.kata.kata import Kata
from grader.load.submission import Submission
from grader.parallel import in_parallel
from grader.result import Result

T = TypeVar("T")
MISSING, UNUSABLE, NOT_GRADED = "missing", "unusable", "not-graded"


class Executor(NamedTuple):
    """Where and how programs run: here, or on a cluster."""

    grade: Callable[[Kata, Submission], Result]
    jobs: int
    needs_bubblewrap: bool  # If so, a result that was made without it is not kept.
    quick: bool


class Mark(NamedTuple):
    """The little that is held in memory. The rest of a result is read back when it is needed."""

    status: str  # A verdict, or why there is no score.
    note: str = ""
    score: float | None = None
    exact: float = 0  # The score before it was rounded down.
    traps: Sequence[str] = ()
    findings: Sequence[str] = ()  # The ids of traps and notes, the most useful first.
    causes: Sequence[Cause] = ()

    @classmethod
    def of(cls, result: Result, note: str = "") -> "Mark":
        exact = 100 if result.score == 100 else 100 * result.points / result.max_points
        traps, findings = ([each.id for each in some] for some in (result.traps, result.findings))
        return cls(
            result.verdict.value, note, result.score, exact, traps, findings, causes_of(result)
        )


class Marked(NamedTuple):
    """A mark, and what only this run knows about it."""

    mark: Mark
    work: Work = Work(None)  # Without its submission.
    is_kept: bool = False
    warnings: Sequence[str] = ()


class Marker:
    def __init__(
        self, download: Tree, course: Course, records: Records, executor: Executor, extra_cases: str
    ) -> None:
        self.download, self.course, self.records = download, course, records
        self.executor, self.extra_cases = executor, extra_cases
        self._ended = threading.Event()

    def mark_class(
        self, students: Sequence[Student], finished: Callable[[], object]
    ) -> Mapping[str, Sequence[Marked]]:
        """By kata, in the order of the students."""

        def counted(task: tuple[Student, Kata]) -> Marked:
            done = self._mark(*task)
            if not self._ended.is_set():
                finished()
            return done

        katas = self.course.graded
        try:
            tasks = [(student, kata) for student in students for kata in katas]
            marks = in_parallel(counted, tasks, self.executor.jobs)
        finally:
            self._ended.set()
        return {kata.name: marks[n :: len(katas)] for n, kata in enumerate(katas)}

    def _mark(self, student: Student, kata: Kata) -> Marked:
        if old := self.records.read(student, kata.name):
            self.records.note_result(old)
        work = _attempt(lambda: load_work(self.download, student.uploads, kata, self.course))
        if isinstance(work, Mark):
            return Marked(self._unscored(student, kata, work))
        if not (submission := work.submission):
            note = "".join(f" Not read: {name}, as {why}." for name, why in work.unread.items())
            return Marked(
                self._unscored(student, kata, Mark(MISSING, f"No submission.{note}")), work
            )

        work = work._replace(submission=None)
        old = old if old and self._stands(old, kata, submission) else None
        is_explained = old and not old.result.warnings and (self.executor.quick or not old.quick)
        new = None if is_explained else _attempt(lambda: self.executor.grade(kata, submission))
        if self._ended.is_set():  # Its programs were killed under it.
            return Marked(Mark(NOT_GRADED, "Grading was interrupted."))
        # Explaining again never costs a mark, nor changes one.
        if isinstance(new, Result) and not (old and old.result.score != new.score):
            how = language_hash(submission), self.extra_cases, self.executor.quick
            stored = Stored(new, student.name, *how, source_of(submission))
            self.records.store(student, stored)
            self.records.note_result(stored)
        elif old:
            stored = old
        else:
            assert isinstance(new, Mark)
            return Marked(self._unscored(student, kata, new), work)
        mark = Mark.of(stored.result, " ".join(work.notes))
        return Marked(mark, work, stored is old, stored.result.warnings)

    def _stands(self, old: Stored, kata: Kata, submission: Submission) -> bool:
        made_from = old.result.kata_hash, old.result.source_hash, old.language_hash
        is_contained = old.result.sandbox == "bubblewrap" or not self.executor.needs_bubblewrap
        return is_contained and made_from == (kata.hash, submission.hash, language_hash(submission))

    def _unscored(self, student: Student, kata: Kata, mark: Mark) -> Mark:
        if mark.status != NOT_GRADED:  # A mark that is only awaited has not moved.
            self.records.set_aside(student, kata.name)
            self.records.note(
                JournalLine(student.name, kata.name, None, "", kata.hash, "", self.extra_cases)
            )
        return mark


def _attempt(action: Callable[[], T]) -> T | Mark:
    try:
        return action()
    except SubmissionError as error:  # Its further lines are advice for whoever adds languages.
        return Mark(UNUSABLE, str(error).partition("\n")[0])
    except GraderError as error:
        return Mark(NOT_GRADED, str(error))
    except Exception as error:  # Whatever one submission sets off, the others are still graded.
        return Mark(NOT_GRADED, f"Grading failed with {type(error).__name__}: {error}")
