"""What each student's program earns in each kata: kept from the last run, or graded now."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from grader import messages
from grader.classroom.course import Course
from grader.classroom.intake.enrolment import Student
from grader.classroom.intake.work import Work, load_work
from grader.classroom.marks.classmates import AWAITED, Classmates, needs_no_classmates
from grader.classroom.marks.executor import Executor, Job
from grader.classroom.marks.mark import MISSING, NOT_GRADED, UNUSABLE, Mark
from grader.classroom.marks.options import Options
from grader.classroom.marks.records import (
    JournalLine,
    Packed,
    Records,
    Stored,
    language_hash,
    source_of,
)
from grader.errors import GraderError, SubmissionError
from grader.files import Tree
from grader.load.kata.kata import Kata
from grader.load.submission import Submission
from grader.messages import _
from grader.parallel import in_parallel
from grader.pipeline import classmates_could_help
from grader.result import Result, Verdict

T = TypeVar("T")


class Marked(NamedTuple):
    """A mark, and what only this run knows about it."""

    mark: Mark
    work: Work = Work(None)  # Without its submission, and only with what no kata read.
    stored: Packed | None = None
    is_kept: bool = False
    warnings: Sequence[str] = ()


class _Task(NamedTuple):
    student: Student
    kata: Kata
    work: Work
    has_result: bool  # Whether a whole one is stored, up to date or not.
    old: Stored | None  # One whose mark still holds.


class _Begun(NamedTuple):
    """A grading that still lacks its explanation, its hidden cases or both."""

    task: _Task
    result: Result
    is_whole: bool  # Whether the hidden cases have been run.
    classmates: str  # As `Stored` has it.


class Marker:
    def __init__(
        self, download: Tree, course: Course, records: Records, executor: Executor, options: Options
    ) -> None:
        self.download, self.course, self.records = download, course, records
        self.executor, self.options = executor, options
        self.extra_cases = " ".join(path.name for path in options.cases)
        self.locale = options.feedback_language
        self._ended = threading.Event()
        self._classmates = {kata.name: Classmates() for kata in course.graded}

    def mark_class(
        self, students: Sequence[Student], finished: Callable[[], object]
    ) -> Mapping[str, Sequence[Marked]]:
        """By kata, in the order of the students.

        Everyone is marked first, so that the programs that pass can help to explain the others.
        Where a hidden input could leak, all of that is done before the first hidden case is run.
        """

        def counted(done: T) -> T:
            if isinstance(done, Marked) and not self._ended.is_set():
                finished()
            return done

        def then(step: Callable[[_Begun], T]) -> Callable[[Marked | _Begun], Marked | T]:
            return lambda done: done if isinstance(done, Marked) else counted(step(done))

        katas, jobs = self.course.graded, self.executor.jobs
        pairs = [(student, kata) for student in students for kata in katas]
        try:
            begun = in_parallel(lambda pair: counted(self._begin(*pair)), pairs, jobs)
            explained = in_parallel(then(self._explain), begun, jobs)
            marks = in_parallel(then(self._add_hidden), explained, jobs)
        finally:
            self._ended.set()
        count = len(katas)
        rows = [
            _with_unread(marks[n : n + count], self.locale) for n in range(0, len(marks), count)
        ]
        return {kata.name: [row[n] for row in rows] for n, kata in enumerate(katas)}

    def _begin(self, student: Student, kata: Kata) -> Marked | _Begun:
        if old := self.records.read(student, kata.name):
            self.records.note_result(old)
        work = self._load(student, kata)
        if isinstance(work, Mark):
            return self._unscored(student, kata, work)
        if not work.submission:
            return self._unscored(student, kata, Mark(MISSING), work)

        holds = old and self._holds(old, kata, work.submission)
        task = _Task(student, kata, work, bool(old), old if holds else None)
        if task.old and self._is_explained(task.old):
            self._classmates[kata.name].offer(work.submission, task.old.result)
            if (
                self.options.quick
                or not task.old.classmates
                or needs_no_classmates(task.old.result)
            ):
                return self._conclude(task, None)
            return _Begun(task, task.old.result, True, task.old.classmates)
        job = Job(work.submission, self.options.quick, self.executor.may_leak(kata))
        if isinstance(new := self._run(kata, job), Mark):
            return self._conclude(task, new)
        self._classmates[kata.name].offer(work.submission, new)
        waits = not job.quick and classmates_could_help(new)
        if job.visible_only:
            return _Begun(task, new, False, AWAITED if waits else "")
        # The mark is stored now, so that no interruption of the explaining can lose it.
        marked = self._conclude(task, new, AWAITED if waits else "")
        if not (waits and marked.stored):
            return marked
        return _Begun(task._replace(has_result=True), new, True, AWAITED)

    def _explain(self, begun: _Begun) -> Marked | _Begun:
        task, submission = begun.task, begun.task.work.submission
        assert submission
        programs, digest = self._classmates[task.kata.name].of(submission)
        if begun.classmates == digest:
            return self._conclude(task, None)
        if begun.classmates:
            job = Job(submission, False, unexplained=begun.result, classmates=programs)
            if isinstance(new := self._run(task.kata, job), Result):
                begun = begun._replace(result=new, classmates=digest)
            else:
                begun = begun._replace(result=begun.result._replace(warnings=(new.note,)))
        if not begun.is_whole:
            return begun
        marked = self._conclude(task, begun.result, begun.classmates)
        return marked._replace(is_kept=bool(task.old and self._is_explained(task.old)))

    def _add_hidden(self, begun: _Begun) -> Marked:
        assert begun.task.work.submission
        job = Job(begun.task.work.submission, self.options.quick, visible=begun.result)
        return self._conclude(begun.task, self._run(begun.task.kata, job), begun.classmates)

    def _load(self, student: Student, kata: Kata) -> Work | Mark:
        """Staff and the student both read what is wrong with it, each in their language."""

        def load() -> Work | Mark:
            return _or_mark(lambda: load_work(self.download, student.uploads, kata, self.course))

        work = load()
        if not self.locale.catalogues:
            return work
        with messages.speaking(self.locale):
            told = load()
        if isinstance(work, Work) and isinstance(told, Work):
            reasons = {**told.unread, **told.doubtful}
            return work._replace(submission=told.submission, translated=reasons)
        return _with_translation(work, told)

    def _run(self, kata: Kata, job: Job) -> Result | Mark:
        """One that gives no result is tried again in English, for the note that staff read."""
        told = _or_mark(lambda: self.executor.run(kata, job._replace(locale=self.locale)))
        if isinstance(told, Result) or not self.locale.catalogues or self._ended.is_set():
            return told
        again = _or_mark(lambda: self.executor.run(kata, job))
        return _with_translation(again, told) if isinstance(again, Mark) else told

    def _conclude(self, task: _Task, new: Result | Mark | None, classmates: str = "") -> Marked:
        student, kata, work, has_result, old = task
        assert work.submission
        if self._ended.is_set():  # Its programs were killed under it.
            return Marked(Mark(NOT_GRADED, "Grading was interrupted."))
        # Explaining again never costs a mark, nor changes one.
        if isinstance(new, Result) and not (old and old.result.score != new.score):
            how = language_hash(work.submission), self.extra_cases, self.options.quick
            source = source_of(work.submission)
            stored = Stored(new, student.name, *how, source, self.locale.name, classmates)
        elif old:
            stored = old
        else:
            assert isinstance(new, Mark)
            return self._unscored(student, kata, new, work)

        result = stored.result
        if work.doubtful and all(case.verdict != Verdict.PASSED for case in result.cases):
            return self._unscored(student, kata, Mark(MISSING), work.withdrawn())
        if stored is not old:
            if not has_result:
                self.records.set_aside(student, kata.name)
            self.records.store(student, stored)
        notes = [*work.notes, *(f"{place} has another kata's name." for place in work.doubtful)]
        mark, work = Mark.of(result, " ".join(notes)), work._replace(submission=None)
        return Marked(mark, work, Packed(stored), stored is old, result.warnings)

    def _holds(self, old: Stored, kata: Kata, submission: Submission) -> bool:
        made_from = old.result.kata_hash, old.result.source_hash, old.language_hash
        is_contained = old.result.sandbox == "bubblewrap" or self.options.sandbox != "required"
        return is_contained and made_from == (kata.hash, submission.hash, language_hash(submission))

    def _is_explained(self, old: Stored) -> bool:
        is_complete = not old.result.warnings and (self.options.quick or not old.quick)
        return is_complete and old.feedback_language == self.locale.name

    def _unscored(
        self, student: Student, kata: Kata, mark: Mark, work: Work | None = None
    ) -> Marked:
        if mark.status != NOT_GRADED:  # A mark that is only awaited has not moved.
            self.records.set_aside(student, kata.name)
            self.records.note(
                JournalLine(student.name, kata.name, None, "", kata.hash, "", self.extra_cases)
            )
        return Marked(mark, work._replace(submission=None)) if work else Marked(mark)


def _with_translation(english: T | Mark, told: object) -> T | Mark:
    if isinstance(english, Mark) and isinstance(told, Mark):
        return english._replace(translated_note=told.note)
    return english


def _with_unread(own: Sequence[Marked], locale: messages.Locale) -> list[Marked]:
    """One student's marks. A file counts as unread only if none of the katas read it."""
    unread = {
        place: reason
        for place, reason in own[0].work.unread.items()
        if all(place in each.work.unread for each in own)
    }

    def note(reasons: Mapping[str, str]) -> str:
        sentences = [_("No submission.")]
        for place, reason in unread.items():
            sentences += [_("{name} was not read.", name=place), reasons.get(place, reason)]
        return " ".join(sentences)

    missing = Mark(MISSING, note({}))
    if locale.catalogues:
        with messages.speaking(locale):
            missing = missing._replace(translated_note=note(own[0].work.translated))
    return [
        each._replace(
            mark=missing if each.mark.status == MISSING else each.mark,
            work=each.work._replace(unread=unread),
        )
        for each in own
    ]


def _or_mark(action: Callable[[], T]) -> T | Mark:
    """What the action returns or, if it fails, a mark that has no score and says why."""
    try:
        return action()
    except SubmissionError as error:  # Its further lines are advice for whoever adds languages.
        return Mark(UNUSABLE, str(error).partition("\n")[0])
    except GraderError as error:
        return Mark(NOT_GRADED, str(error))
    except OSError as error:
        where = error.filename or "This machine failed"
        return Mark(NOT_GRADED, f"{where}: {error.strerror or error}.")
    except Exception as error:  # Whatever one submission sets off, the others are still graded.
        return Mark(NOT_GRADED, f"Grading failed with {type(error).__name__}: {error}")
