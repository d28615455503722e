"""One run of `class`, from the course site's download to the files in --out."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager

from grader.classroom.course import Course, load_katas
from grader.classroom.intake.download import find_uploads, open_download
from grader.classroom.intake.enrolment import Enrolment, enrol
from grader.classroom.intake.roster import read_roster
from grader.classroom.marks import out_folder
from grader.classroom.marks.adjustments import read_adjustments
from grader.classroom.marks.columns import find_columns
from grader.classroom.marks.executor import Executor, on_this_machine
from grader.classroom.marks.fields import Given
from grader.classroom.marks.final import Final
from grader.classroom.marks.finalising import combined, finalised
from grader.classroom.marks.markbook import read_markbook
from grader.classroom.marks.marking import Marked, Marker
from grader.classroom.marks.marksheet import Basis, Entry, Marksheet
from grader.classroom.marks.options import Options
from grader.classroom.marks.records import Records
from grader.classroom.marks.site_marks import with_site_marks
from grader.classroom.marks.state import in_memory, load_marksheets
from grader.classroom.outputs.class_results import ClassResults
from grader.classroom.outputs.copies import copies_of
from grader.classroom.outputs.last_run import LastRun
from grader.classroom.outputs.pairs import earlier_programs, similar_pairs
from grader.classroom.outputs.returned import plan_returns
from grader.classroom.outputs.similar import Pair
from grader.classroom.outputs.summary import Summary, summarise
from grader.classroom.outputs.writing import write_all
from grader.classroom.sites.roster import Column, Dates
from grader.errors import UsageError
from grader.files import Tree
from grader.load.kata.kata import Kata
from grader.load.kata.translation import label
from grader.messages import speaking
from grader.places import short
from grader.report.escaping import one_line

# It is given the number of marks to make, and yields what to call as each is made.
Progress = Callable[[int], AbstractContextManager[Callable[[], None]]]


def grade_class(options: Options, progress: Progress) -> Summary:
    _protect_inputs(options)
    katas = load_katas(options.katas, options.cases)
    for kata in (each for whole in katas for each in whole.programs if not each.gives_marks):
        raise UsageError(f"A handout of {kata.name} gives no marks. Use the full kata.")
    course = Course.around(katas, out_folder.katas_in(options.out))
    with open_download(options.submissions) as download:
        run = _Run(options, course, download)
        with out_folder.locked(options.out.resolve()) as out:
            records = Records(out)
            moves_before = sum(1 for _ in records.moves())
            results = run.grade(records, progress)
            write_all(results, records)
            return summarise(results, out, sum(1 for _ in records.moves()) - moves_before)


class _Run:
    """Making one reads every input, so that a mistake is refused before --out is touched."""

    def __init__(self, options: Options, course: Course, download: Tree) -> None:
        self.options, self.course, self.download = options, course, download
        self.names = [kata.name for kata in course.graded]
        self.chosen = options.columns_by_kata(self.names)
        self.points = options.points_by_kata(self.names)
        self.roster = read_roster(options.roster) if options.roster else None

        uploads = find_uploads(download, course, _own_entries(options))
        due, late, rubric = options.policy
        if late and not due and (late.is_daily or all(each.late is None for each in uploads)):
            raise UsageError("--late needs --due, to tell which work is late.")
        self.enrolment = enrol(uploads, self.roster)
        self.students = self.enrolment.students
        if not self.students:
            raise UsageError(f"{options.submissions} holds no student's folder or program.")

        self.adjustments: Mapping[tuple[str, str], Mapping[str, Given]] = {}
        if options.adjust:
            self.adjustments, remarks = read_adjustments(
                options.adjust, self.students, self.roster, course, rubric
            )
            self.enrolment = self.enrolment._replace(doubts=[*self.enrolment.doubts, *remarks])
        for kata in self.names:
            self._check_markbook(kata)
        self.earlier = [earlier_programs(folder, course) for folder in options.earlier]

    def _check_markbook(self, kata: str) -> None:
        book = read_markbook(self.options.out, kata)
        for name in book.students:
            combined(name, self.adjustments.get((name, kata), {}), book, self.options.policy.rubric)
        if gone := sorted(book.students.keys() - {each.name for each in self.students}):
            who = ", ".join(map(one_line, gone))
            doubt = f"{short(book.path)} keeps marking for students who are not in the class: {who}"
            self.enrolment = self.enrolment._replace(doubts=[*self.enrolment.doubts, doubt])

    def grade(self, records: Records, progress: Progress) -> ClassResults:
        katas, before = self.course.graded, load_marksheets(records)
        columns, doubt = self._columns(before)
        with self._executor() as executor, progress(len(self.students) * len(katas)) as finished:
            marker = Marker(self.download, self.course, records, executor, self.options)
            marks = marker.mark_class(self.students, finished)
        sheets = [
            self._marksheet(kata, marks[kata.name], columns.get(kata.name), before.get(kata.name))
            for kata in katas
        ]
        enrolment, similar = self._with_unread(marks), self._similar(sheets)
        returns = plan_returns(self.students, katas[0].languages.endings)
        copies = {kata: copies_of(pairs) for kata, pairs in (similar or {}).items()}
        has_upload = bool(self.roster) and not doubt
        run = LastRun(self.names, enrolment, self.roster, has_upload, returns, copies)
        new = {sheet.kata: sheet for sheet in sheets}
        order = {**before, **new} if before.keys() - new.keys() else new
        all_sheets = [new.get(kata) or self._as_marked(in_memory(before[kata])) for kata in order]
        return ClassResults(run, marks, sheets, before, all_sheets, similar, doubt)

    def _as_marked(self, sheet: Marksheet) -> Marksheet:
        return finalised(sheet, read_markbook(self.options.out, sheet.kata))

    def _columns(self, before: Mapping[str, Marksheet]) -> tuple[dict[str, Column], str]:
        """Doubt about a column holds back the upload, and nothing else."""
        if not self.roster:
            return {}, ""
        others = (each for each in before.values() if each.kata not in self.names)
        taken = {each.column.heading: each.kata for each in others if each.column}
        katas = self.course.graded
        try:
            return find_columns(self.roster, katas, self.chosen, self.points, taken), ""
        except UsageError as error:
            return {}, str(error)

    def _executor(self) -> AbstractContextManager[Executor]:
        options, katas = self.options, self.course.graded
        secrets = [options.submissions.resolve(), *options.own_paths]
        secrets += [path for kata in katas for path in kata.secrets]
        if not options.scheduler:
            return on_this_machine(options.sandbox, secrets, options.jobs)
        from grader.classroom.marks.cluster import on_cluster  # asyncio is slow to import.

        setting, locale = options.sandbox, options.feedback_language
        return on_cluster(options.scheduler, katas, setting, secrets, options.jobs, locale)

    def _marksheet(
        self, kata: Kata, marks: Sequence[Marked], column: Column | None, before: Marksheet | None
    ) -> Marksheet:
        entries = {}
        for student, marked in zip(self.students, marks, strict=True):
            dates = self.roster.dates(student.line) if self.roster else Dates()
            dates = dates._replace(handed_in=marked.work.time or dates.handed_in)
            basis = Basis(
                dates, marked.work.late, self.adjustments.get((student.name, kata.name), {})
            )
            version = marked.stored.unpack().version if marked.stored else ""
            entry = Entry(
                student, marked.mark, Final(), basis=basis, version=version, stored=marked.stored
            )
            old = before and before.entries.get(student.name)
            entries[student.name] = entry.after(old) if old else entry
        most = column.most if column else self.points.get(kata.name)
        typed, policy = self.options.as_typed(), self.options.policy
        with speaking(locale := self.options.feedback_language):
            title = label(kata.folder, kata.title)
        sheet = self._as_marked(
            Marksheet(kata.name, kata.title, entries, typed, column, most, policy, locale, title)
        )
        return with_site_marks(sheet, self.roster, column) if self.roster and column else sheet

    def _with_unread(self, marks: Mapping[str, Sequence[Marked]]) -> Enrolment:
        unread = (each.work.unread for each in marks[self.names[0]])
        files = {place: reason for own in unread for place, reason in own.items()}
        return self.enrolment._replace(unmatched={**self.enrolment.unmatched, **files})

    def _similar(self, sheets: Sequence[Marksheet]) -> dict[str, list[Pair]] | None:
        if not (self.options.similar or self.earlier):
            return None
        pairs = {}
        for kata, sheet in zip(self.course.graded, sheets, strict=True):
            earlier = [program for term in self.earlier for program in term[kata.name]]
            pairs[kata.name] = similar_pairs(self.download, self.course, kata, sheet, earlier)
        return pairs


def _own_entries(options: Options) -> set[str]:
    folder = options.submissions.resolve()
    inside = (path for path in options.own_paths if folder in path.parents)
    return {path.relative_to(folder).parts[0] for path in inside}


def _protect_inputs(options: Options) -> None:
    folder, out = options.submissions.resolve(), options.out.resolve()
    if folder == out or any(folder.is_relative_to(out / name) for name in out_folder.FOLDERS):
        raise UsageError("--out would write among the submissions. Choose another folder.")
    for path in (folder, *options.own_paths):
        if path.parent == out and path.name in out_folder.FILES:
            raise UsageError(f"The results would overwrite {short(path)}. Copy it elsewhere.")
