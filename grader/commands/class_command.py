"""`class`: take a class from the course site's download to final marks."""

import argparse
import contextlib
import importlib
import threading
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from grader.classroom.course import Course, load_katas
from grader.classroom.intake import download
from grader.classroom.intake.enrolment import enrol
from grader.classroom.intake.roster import read_roster
from grader.classroom.marks import marksheet, out_folder
from grader.classroom.marks.adjustments import read_adjustments
from grader.classroom.marks.columns import Column, find_columns
from grader.classroom.marks.final import Adjustment, final_mark
from grader.classroom.marks.marking import Executor, Marked, Marker
from grader.classroom.marks.marksheet import Entry, Marksheet
from grader.classroom.marks.records import Records
from grader.classroom.outputs import pairs
from grader.classroom.outputs.upload import with_site_marks
from grader.commands import class_options, class_progress, class_summary
from grader.errors import UsageError
from grader.files import Tree
from grader.load.kata.kata import Kata
from grader.parallel import default_jobs
from grader.pipeline import grade_loaded
from grader.places import short
from grader.report.terminal import say, warn
from grader.report.wording import counted
from grader.run.sandbox.modes import contained, try_bubblewrap_early

WRITER = "grader.classroom.outputs.writing"  # Slow to import, and not needed until all are marked.

add_arguments = class_options.add_arguments


def main(arguments: argparse.Namespace) -> int:
    _protect_inputs(arguments)
    if arguments.sandbox != "off":
        try_bubblewrap_early()
    course = Course.around(load_katas(arguments.katas, arguments.cases))
    with download.opened(arguments.submissions) as tree:
        run = _Run(arguments, course, tree)  # Whatever can be refused is, before --out is touched.
        with out_folder.locked(arguments.out.resolve()) as out:
            return run.finish(Records(out))


class _Run:
    def __init__(self, arguments: argparse.Namespace, course: Course, tree: Tree) -> None:
        self.arguments, self.course, self.tree = arguments, course, tree
        self.options = class_options.remembered(arguments)
        self.chosen = class_options.columns(arguments, course.graded)
        self.points = class_options.points(arguments, course.graded)
        self.roster = read_roster(arguments.roster) if arguments.roster else None

        uploads = download.find_uploads(tree, course, _own_entries(arguments))
        self.policy = class_options.policy(arguments, any(u.late is not None for u in uploads))
        self.enrolment = enrol(uploads, self.roster)
        self.students = self.enrolment.students
        if not self.students:
            raise UsageError(f"{arguments.submissions} holds no student's folder or program.")

        self.adjustments: Mapping[tuple[str, str], Adjustment] = {}
        if path := arguments.adjust:
            self.adjustments, remarks = read_adjustments(
                path, self.students, self.roster, course, arguments.out, self.policy.rubric
            )
            self.enrolment = self.enrolment._replace(doubts=[*self.enrolment.doubts, *remarks])
        self.compares = arguments.similar or bool(arguments.earlier)
        if self.compares:
            pairs.require_extra()
        self.earlier = [pairs.earlier_programs(folder, course) for folder in arguments.earlier]

    def finish(self, records: Records) -> int:
        before, moves_before = marksheet.load_all(records), sum(1 for _ in records.moves())
        columns, doubt = self._columns(before)
        threading.Thread(target=importlib.import_module, args=[WRITER]).start()
        marks = self._mark(records)
        sheets = [
            self._marksheet(kata, marks[kata.name], columns.get(kata.name), before.get(kata.name))
            for kata in self.course.graded
        ]
        strays, similar = self._strays(marks), self._similar(sheets, records)
        enrolment = self.enrolment._replace(strays=strays)
        from grader.classroom.outputs import writing

        writing.write_all(enrolment, self.roster, sheets, before, similar, records)

        for sheet in sheets:
            class_summary.tell_marks(sheet, marks[sheet.kata])
            if sheet.kata in before:
                class_summary.tell_differences(sheet, before[sheet.kata])
            if self.roster and sheet.column:
                class_summary.tell_upload(sheet, self.roster)
            if similar is not None:
                found = counted(len(similar[sheet.kata]), "pair")
                say(f"  Alike enough to look at: {found}, in similar.csv and on the page.")
        class_summary.name_some("Kept from earlier runs", [k for k in before if k not in marks])
        class_summary.tell_strays(strays)
        for line in enrolment.doubts:
            say(line)
        class_summary.tell_kept(records.out)
        if moved := sum(1 for _ in records.moves()) - moves_before:
            say(f"Scores that moved: {moved:,}. They are the last rows of changes.csv.")
        out = records.out.path
        say(f"The marks are in {short(out / 'gradebook.csv')}. Open {short(out / 'index.html')}.")
        status = class_summary.tell_faults([each for some in marks.values() for each in some])
        if doubt:
            warn(f"There is no upload.csv. {doubt}\nThen run again. Finished marks are kept.")
        return 2 if doubt else status

    def _columns(self, before: Mapping[str, Marksheet]) -> tuple[dict[str, Column], str]:
        """Doubt about a column holds back the upload, and nothing else."""
        if not self.roster:
            return {}, ""
        katas = self.course.graded
        others = (each for each in before.values() if each.kata not in [k.name for k in katas])
        taken = {each.column.heading: each.kata for each in others if each.column}
        try:
            return find_columns(self.roster, katas, self.chosen, self.points, taken), ""
        except UsageError as error:
            return {}, str(error)

    def _mark(self, records: Records) -> Mapping[str, Sequence[Marked]]:
        katas, arguments = self.course.graded, self.arguments
        secrets = [arguments.submissions.resolve(), *_own_paths(arguments)]
        secrets += [path for kata in katas for path in kata.secrets]
        total, cases = len(self.students) * len(katas), " ".join(p.name for p in arguments.cases)
        with (
            _executor(arguments, katas, secrets) as executor,
            class_progress.counting(total) as one_more,
        ):
            marker = Marker(self.tree, self.course, records, executor, cases)
            return marker.mark_class(self.students, one_more)

    def _marksheet(
        self, kata: Kata, marks: Sequence[Marked], column: Column | None, before: Marksheet | None
    ) -> Marksheet:
        entries = {}
        for student, marked in zip(self.students, marks, strict=True):
            own = self.adjustments.get((student.name, kata.name), Adjustment())
            time = marked.work.time or student.handed_in
            final = final_mark(marked.mark, time, marked.work.late, self.policy, own)
            entry = Entry(student, marked.mark, final, final.percent)
            if old := before and before.entries.get(student.name):
                entry = entry.after(old)
            if self.roster and column:
                entry = with_site_marks(entry, self.roster, column)
            entries[student.name] = entry
        most = column.most if column else self.points.get(kata.name)
        return Marksheet(kata.name, kata.title, entries, self.options, column, most)

    def _strays(self, marks: Mapping[str, Sequence[Marked]]) -> dict[str, str]:
        """Also what is a student's, but was read for none of the katas."""
        strays = dict(self.enrolment.strays)
        for first, *others in zip(*marks.values(), strict=True):
            for place, reason in first.work.unread.items():
                if all(place in each.work.unread for each in others):
                    strays[place] = reason
        return strays

    def _similar(
        self, sheets: Sequence[Marksheet], records: Records
    ) -> dict[str, list[pairs.Pair]] | None:
        if not self.compares:
            return None
        return {
            kata.name: pairs.similar_pairs(
                kata, sheet, records, [each for term in self.earlier for each in term[kata.name]]
            )
            for kata, sheet in zip(self.course.graded, sheets, strict=True)
        }


def _own_paths(arguments: argparse.Namespace) -> list[Path]:
    """The instructor's, which may lie among the submissions."""
    paths = arguments.out, arguments.roster, arguments.adjust, *arguments.cases, *arguments.earlier
    return [path.resolve() for path in paths if path]


def _own_entries(arguments: argparse.Namespace) -> set[str]:
    folder = arguments.submissions.resolve()
    inside = (path for path in _own_paths(arguments) if folder in path.parents)
    return {path.relative_to(folder).parts[0] for path in inside}


def _protect_inputs(arguments: argparse.Namespace) -> None:
    folder, out = arguments.submissions.resolve(), arguments.out.resolve()
    if folder == out or any(folder.is_relative_to(out / name) for name in out_folder.FOLDERS):
        raise UsageError("--out would write among the submissions. Choose another folder.")
    for path in (folder, *_own_paths(arguments)):
        if path.parent == out and path.name in out_folder.FILES:
            raise UsageError(f"The results would overwrite {short(path)}. Copy it elsewhere.")


@contextlib.contextmanager
def _executor(
    arguments: argparse.Namespace, katas: Sequence[Kata], secrets: Sequence[Path]
) -> Iterator[Executor]:
    setting, jobs, quick = arguments.sandbox, arguments.jobs, arguments.quick
    if arguments.scheduler:
        from grader.classroom.marks.cluster import on_cluster

        with on_cluster(arguments.scheduler, katas, setting, secrets, jobs, quick) as executor:
            yield executor
    else:
        with contained(setting, secrets) as sandbox:
            yield Executor(
                lambda kata, submission: grade_loaded(kata, submission, sandbox, 1, quick=quick),
                jobs or default_jobs(),
                setting == "required",
                quick,
            )
