"""Every file that a run writes from the marks."""

from grader.classroom.intake.enrolment import Student
from grader.classroom.marks import marksheet
from grader.classroom.marks.records import Move, Records
from grader.classroom.marks.state import save_marksheet
from grader.classroom.outputs.class_results import ClassResults
from grader.classroom.outputs.feedback import feedback, mail_csv
from grader.classroom.outputs.gradebook import gradebook_csv
from grader.classroom.outputs.page import page
from grader.classroom.outputs.returned import feedback_zip
from grader.classroom.outputs.similar import similar_csv
from grader.classroom.outputs.upload import upload_csv
from grader.classroom.sheets.writing import as_csv
from grader.report.escaping import one_line
from grader.text import decode


def write_all(results: ClassResults, records: Records) -> None:
    """What is for reading also covers earlier katas. What goes to the site covers only these."""
    enrolment, roster = results.enrolment, results.roster
    sheets, returns = results.sheets, results.returns
    out, new, before = records.out, {sheet.kata: sheet for sheet in sheets}, results.before
    all_sheets = list(({**before, **new} if before.keys() - new.keys() else new).values())
    everyone = marksheet.everyone(enrolment.students, all_sheets)
    for name in ("upload.csv", "feedback.zip", "mail.csv", "similar.csv"):
        out.retire(name)  # An old one must never be sent off for the new.
    for sheet in sheets:
        save_marksheet(sheet, records)

    out.write("gradebook.csv", gradebook_csv(everyone, all_sheets, roster))
    out.write("changes.csv", as_csv(Move._fields, records.moves()))
    out.write("unmatched.txt", (f"{one_line(name)}\n".encode() for name in enrolment.unmatched))
    for student in everyone:
        out.write(_feedback_file(student), [feedback(student, all_sheets).encode()])

    def these_katas(student: Student) -> str:
        if len(all_sheets) > len(sheets):
            return feedback(student, sheets)
        return decode((out.path / _feedback_file(student)).read_bytes())  # Quicker than making it.

    if roster and not results.column_doubt:
        out.write("upload.csv", upload_csv(sheets, roster, enrolment.id_column))
    if returns.private or returns.shared:
        out.write("feedback.zip", [feedback_zip(returns, sheets, these_katas)])
    out.write("mail.csv", mail_csv(enrolment.students, sheets, roster, these_katas))
    if results.similar is not None:
        out.write("similar.csv", similar_csv(results.similar))
    whole = enrolment._replace(students=everyone)
    out.write("index.html", page(whole, roster, all_sheets, results.similar or {}))


def _feedback_file(student: Student) -> str:
    return f"feedback/{student.file_name}.md"
