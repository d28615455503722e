"""What students are told: a file each, the same as a zip for the site, and a mail merge."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from tabulate import tabulate

from grader import report
from grader.classroom.intake.enrolment import Student
from grader.classroom.intake.roster import Roster
from grader.classroom.marks.final import in_points
from grader.classroom.marks.marking import NOT_GRADED
from grader.classroom.marks.marksheet import Entry, Marksheet
from grader.classroom.marks.records import Records
from grader.classroom.sheets.cells import Cell, as_csv
from grader.report.markdown import escape

AWAITED = "This is not graded yet, through no fault of yours."
LONGEST_CELL = 32_000  # Excel takes no more.


def feedback(student: Student, sheets: Sequence[Marksheet], records: Records) -> str:
    parts = [f"# Feedback for {escape(student.full_name or student.name)}"]
    for sheet in (sheet for sheet in sheets if student.name in sheet.entries):
        parts += _marking(sheet.entries[student.name], sheet)
        parts.append(_report(student, sheet, records))
    return "\n\n".join(parts) + "\n"


def feedback_zip(
    students: Sequence[Student], sheets: Sequence[Marksheet], records: Records
) -> bytes:
    """For Canvas and Moodle. Empty if the download came from neither."""
    readers = defaultdict(list)
    for student in students:
        if uploads := [upload for upload in student.uploads if upload.reply]:
            readers[max(uploads, key=lambda upload: upload.serial).reply].append(student)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as file:
        for name, (student, *team) in readers.items():
            # A whole team reads one file, so it holds nobody's own mark or comment.
            reports = (_report(student, sheet, records) + "\n" for sheet in sheets)
            text = "\n".join(reports) if team else feedback(student, sheets, records)
            entry = zipfile.ZipInfo(name.encode(errors="replace").decode())
            entry.external_attr = 0o644 << 16
            file.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return archive.getvalue() if readers else b""


def mail_csv(
    students: Sequence[Student],
    sheets: Sequence[Marksheet],
    roster: Roster | None,
    text_of: Callable[[Student], str],
) -> Iterator[bytes]:
    def cells(student: Student) -> list[Cell]:
        email = roster.email(student.line) if roster else ""
        marks = (told_mark(sheet.entries[student.name], sheet.most) for sheet in sheets)
        text = text_of(student)[:LONGEST_CELL]
        return [student.name, student.full_name, email, *marks, text]

    headings = ["student", "name", "email", *(sheet.kata for sheet in sheets), "feedback"]
    return as_csv(headings, map(cells, students))


def told_mark(entry: Entry, most: float | None) -> str:
    """Not as `17/20`, which a spreadsheet may take for a date."""
    final = entry.final
    if final.percent is None:
        return "excused" if final.is_excused else "none yet"
    return f"{in_points(final.exact, most):g} of {most:g}" if most else f"{final.percent:g}%"


def sums(entry: Entry, most: float | None) -> list[tuple[str, str]]:
    """How the final mark comes about, a line at a time."""
    final = entry.final
    rows: list[tuple[str, str]] = []
    for step in final.steps:
        amount = f"{in_points(abs(step.points), most):g}" if most else f"{abs(step.shown):g}%"
        rows.append((step.what, ("-" if step.points < 0 else "+" if rows else "") + amount))
    rows += [(part, "not marked yet") for part in final.awaited]
    return [*rows, ("Final mark", told_mark(entry, most))]


def _marking(entry: Entry, sheet: Marksheet) -> Iterator[str]:
    """Nothing, if the program's percentage says it all."""
    final = entry.final
    is_plain = final.cell == entry.mark.score and len(final.steps) < 2 and not final.awaited
    has_sums = not is_plain or (sheet.most and final.percent is not None)
    if has_sums or final.comment or entry.on_site:
        yield f"## Your mark for {escape(sheet.title)}"
    if entry.on_site:
        yield f"Staff entered {escape(entry.on_site)} on the course site, and that stands."
    elif has_sums:
        rows = [(escape(what), amount) for what, amount in sums(entry, sheet.most)]
        yield tabulate(rows, ["Part", "Points"], tablefmt="github", disable_numparse=True)
    yield from map(escape, filter(str.strip, final.comment.splitlines()))


def _report(student: Student, sheet: Marksheet, records: Records) -> str:
    mark, (result, _) = sheet.entries[student.name].mark, sheet.result(student.name, records)
    if result:
        return report.render("markdown", [result.for_student()], report.Options()).strip()
    if mark.score is not None:
        return f"## {escape(sheet.title)}: {mark.score:g}%"
    reason = AWAITED if mark.status == NOT_GRADED else mark.note  # A kata's fault may quote a case.
    return f"## {escape(sheet.title)}: no score\n\n{escape(reason)}"
