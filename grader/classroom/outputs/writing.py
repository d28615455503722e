"""Every file that is written from the marks."""

from collections.abc import Sequence

from grader.classroom.intake.enrolment import Student
from grader.classroom.marks import marksheet
from grader.classroom.marks.marksheet import Marksheet
from grader.classroom.marks.out_folder import OutFolder
from grader.classroom.marks.records import Move, Records
from grader.classroom.marks.state import save_marksheet
from grader.classroom.outputs import last_run
from grader.classroom.outputs.class_results import ClassResults
from grader.classroom.outputs.feedback import feedback, mail_csv
from grader.classroom.outputs.gradebook import gradebook_csv
from grader.classroom.outputs.last_run import LastRun
from grader.classroom.outputs.page import page
from grader.classroom.outputs.page.details import details
from grader.classroom.outputs.page.overview import overview
from grader.classroom.outputs.returned import feedback_zip
from grader.classroom.outputs.similar import similar_csv
from grader.classroom.outputs.upload import upload_csv
from grader.classroom.sheets.writing import as_csv
from grader.report.escaping import one_line
from grader.text import decode

SENT = ("upload.csv", "feedback.zip", "mail.csv")  # An old one must never be sent off for the new.


def write_all(results: ClassResults, records: Records) -> None:
    """For a run of `class`."""
    out, run = records.out, results.run
    for name in (*SENT, "similar.csv"):
        out.retire(name)
    (out.path / last_run.FILE).unlink(missing_ok=True)  # It must never outlast its marksheets.
    for sheet in results.sheets:
        save_marksheet(sheet, out)
    last_run.save_last_run(run, out)

    out.write("changes.csv", as_csv(Move._fields, records.moves()))
    out.write("unmatched.txt", (f"{one_line(name)}\n".encode() for name in run.enrolment.unmatched))
    if results.similar is not None:
        out.write("similar.csv", similar_csv(results.similar))
    write_marks(run, results.all_sheets, out)


def write_marks(run: LastRun, all_sheets: Sequence[Marksheet], out: OutFolder) -> None:
    """What is for reading also covers earlier katas. What goes to the site does not."""
    by_kata = {sheet.kata: sheet for sheet in all_sheets}
    sheets, roster = [by_kata[kata] for kata in run.katas], run.roster
    everyone = {each.name: each for each in marksheet.everyone(run.enrolment.students, all_sheets)}

    def written_feedback(student: Student) -> str:
        return decode((out.path / _feedback_file(student)).read_bytes())  # Quicker than making it.

    def on_these_katas(name: str) -> str:
        is_all = len(sheets) == len(all_sheets)
        return written_feedback(everyone[name]) if is_all else feedback(everyone[name], sheets)

    out.write("gradebook.csv", gradebook_csv(list(everyone.values()), all_sheets, roster))
    if roster and run.has_upload:
        out.write("upload.csv", upload_csv(sheets, roster, run.enrolment.id_column))
    for student in everyone.values():
        out.write(_feedback_file(student), [feedback(student, all_sheets).encode()])
    if run.returns and (run.returns.private or run.returns.shared):
        out.write("feedback.zip", [feedback_zip(run.returns, sheets, on_these_katas)])
    out.write("mail.csv", mail_csv(run.enrolment.students, sheets, roster, on_these_katas))
    each_student = (details(s, all_sheets, written_feedback(s)) for s in everyone.values())
    out.write("index.html", page(overview(run, all_sheets), each_student))


def _feedback_file(student: Student) -> str:
    return f"feedback/{student.file_name}.md"
