"""A class as it stands in --out, and its outputs written again without grading."""

from pathlib import Path
from typing import NamedTuple

from grader.classroom.marks import out_folder
from grader.classroom.marks.finalising import finalised
from grader.classroom.marks.markbook import Markbook, read_markbook
from grader.classroom.marks.marksheet import Marksheet
from grader.classroom.marks.out_folder import OutFolder
from grader.classroom.marks.records import Records
from grader.classroom.marks.site_marks import with_site_marks
from grader.classroom.marks.state import load_marksheets, save_marksheet
from grader.classroom.outputs.last_run import LastRun, load_last_run
from grader.classroom.outputs.read_back import read_back
from grader.classroom.outputs.writing import write_marks
from grader.errors import UsageError
from grader.places import short


class SavedClass(NamedTuple):
    run: LastRun
    sheets: dict[str, Marksheet]  # By kata, as they were saved.

    def is_uploaded(self, kata: str) -> bool:
        return self.run.has_upload and kata in self.run.katas

    def marked(self, kata: str, book: Markbook) -> Marksheet:
        sheet, roster = finalised(self.sheets[kata], book), self.run.roster
        if roster and sheet.column and self.is_uploaded(kata):
            return with_site_marks(sheet, roster, sheet.column, again=True)
        return sheet


def load_class(out: OutFolder) -> SavedClass:
    if not (sheets := load_marksheets(Records(out))):
        raise UsageError(f"{short(out.path)} holds no results. Give the --out of a run of `class`.")
    run = load_last_run(out)
    if not (run and all(kata in sheets and sheets[kata].policy for kata in run.katas)):
        run = read_back(out.path, sheets)
    for kata in run.katas:  # These need their rows in the roster.
        entries = sheets[kata].entries
        placed = {s.name: entries[s.name]._replace(student=s) for s in run.enrolment.students}
        sheets[kata] = sheets[kata]._replace(entries={**entries, **placed})
    return SavedClass(run, sheets)


def rewrite_outputs(path: Path) -> OutFolder:
    """It waits for any run of `class` to end. The folder tells what was moved to kept/."""
    with out_folder.writing(path) as out:
        saved = load_class(out)
        sheets = [saved.marked(kata, read_markbook(path, kata)) for kata in saved.sheets]
        # An old one must never be sent off for the new. What cannot be made again is kept.
        out.retire("mail.csv")
        (out.retire if saved.run.returns else out.keep)("feedback.zip")
        if not saved.run.has_upload:
            out.keep("upload.csv")
        for sheet in sheets:
            if saved.is_uploaded(sheet.kata):
                save_marksheet(sheet, out)  # What the upload offers must be known as ours.
        write_marks(saved.run, sheets, out)
    return out
