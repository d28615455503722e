"""One mark for each student and kata: kept from the last run, or graded now."""

import threading
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from grader.classroom.intake import Work, kata_names, load_work
from grader.classroom.records import Records
from grader.classroom.roster import Student
from grader.errors import GraderError, SubmissionError
from grader.files import Tree
from grader.load.kata import Kata
from grader.load.submission import Submission
from grader.parallel import in_parallel
from grader.result import Result

T = TypeVar("T")
MISSING, UNUSABLE, NOT_GRADED = "missing", "unusable", "not-graded"


class Executor(NamedTuple):
    """Where programs run: here, or on a cluster."""

    grade: Callable[[Kata, Submission], Result]
    jobs: int
    needs_bubblewrap: bool  # If so, a result that was made without it is not kept.


class Mark(NamedTuple):
    """The little that is held in memory. The rest of a result is read back when it is needed."""

    status: str  # A verdict, or why there is no score.
    note: str
    score: float | None = None
    traps: tuple[str, ...] = ()
    unexplained: str = ""
    kept: bool = False


class Row(NamedTuple):
    student: Student
    marks: Sequence[Mark]  # In the order of the katas.


def mark_class(
    tree: Tree,
    students: Sequence[Student],
    katas: Sequence[Kata],
    records: Records,
    executor: Executor,
    finished: Callable[[], object],
) -> list[Row]:
    names, alone = kata_names(katas), len(katas) == 1
    ended = threading.Event()

    def mark(student: Student, kata: Kata) -> Mark:
        work = _attempt(lambda: load_work(tree, student.uploads, kata, alone, names - {kata.name}))
        old = records.reusable(student, kata, work.submission if isinstance(work, Work) else None)
        if isinstance(work, Work):
            if old and (old.sandbox == "bubblewrap" or not executor.needs_bubblewrap):
                return _scored(old, work)._replace(kept=True)
            result = _attempt(lambda: executor.grade(kata, work.submission))
            if ended.is_set():  # Its programs were killed under it.
                return Mark(NOT_GRADED, "Grading was interrupted.")
            if isinstance(result, Result):
                records.store(student, kata, work.submission, result)
                return _scored(result, work)
            unscored = result
        else:
            unscored = work or Mark(MISSING, "No submission.")
        records.discard(student, kata)
        if unscored.status != NOT_GRADED:  # A mark that is only awaited has not moved.
            records.note(student, kata, None)
        return unscored

    def counted(task: tuple[Student, Kata]) -> Mark:
        done = mark(*task)
        if not ended.is_set():
            finished()
        return done

    try:
        tasks = [(student, kata) for student in students for kata in katas]
        marks = iter(in_parallel(counted, tasks, executor.jobs))
    finally:
        ended.set()
    return [Row(student, [next(marks) for _ in katas]) for student in students]


def _attempt(action: Callable[[], T]) -> T | Mark:
    try:
        return action()
    except SubmissionError as error:  # Its further lines are advice for whoever adds languages.
        return Mark(UNUSABLE, str(error).partition("\n")[0])
    except GraderError as error:
        return Mark(NOT_GRADED, str(error))
    except Exception as error:  # Whatever one submission sets off, the others are still graded.
        return Mark(NOT_GRADED, f"Grading failed with {type(error).__name__}: {error}")


def _scored(result: Result, work: Work) -> Mark:
    traps = tuple(trap.id for trap in result.traps)
    return Mark(result.verdict.value, " ".join(work.notes), result.score, traps, result.unexplained)
