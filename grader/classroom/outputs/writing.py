"""Every file that a run writes from the marks."""

from collections.abc import Mapping, Sequence

from grader.classroom.intake.enrolment import Enrolment, Student
from grader.classroom.intake.roster import Roster
from grader.classroom.marks import marksheet
from grader.classroom.marks.marksheet import Marksheet
from grader.classroom.marks.records import Move, Records
from grader.classroom.outputs.feedback import feedback, feedback_zip, mail_csv
from grader.classroom.outputs.gradebook import gradebook_csv
from grader.classroom.outputs.page import page
from grader.classroom.outputs.pairs import Pair
from grader.classroom.outputs.upload import upload_csv
from grader.classroom.sheets.cells import as_csv
from grader.report.escaping import one_line


def write_all(
    enrolment: Enrolment,
    roster: Roster | None,
    sheets: Sequence[Marksheet],
    before: Mapping[str, Marksheet],
    similar: Mapping[str, Sequence[Pair]] | None,
    records: Records,
) -> None:
    """What is for reading also covers earlier katas. What goes to the site covers only these."""
    out, students, new = records.out, enrolment.students, {sheet.kata: sheet for sheet in sheets}
    all_sheets = list(({**before, **new} if before.keys() - new.keys() else new).values())
    everyone = marksheet.everyone(students, all_sheets)
    for name in ("upload.csv", "feedback.zip", "mail.csv", "similar.csv"):
        out.retire(name)  # An old one must never be sent off for the new.
    for sheet in sheets:
        marksheet.save(sheet, records)

    out.write("gradebook.csv", gradebook_csv(everyone, all_sheets, roster))
    out.write("changes.csv", as_csv(Move._fields, records.moves()))
    out.write("unmatched.txt", (f"{one_line(name)}\n".encode() for name in enrolment.strays))
    for student in everyone:
        text = feedback(student, all_sheets, records)
        out.write(_feedback_file(student), [text.encode()])
    if roster and all(sheet.column for sheet in sheets):
        out.write("upload.csv", upload_csv(sheets, roster, enrolment.id_column))
    if archive := feedback_zip(students, sheets, records):
        out.write("feedback.zip", [archive])

    def these_only(student: Student) -> str:
        if len(all_sheets) > len(sheets):
            return feedback(student, sheets, records)
        return (out.path / _feedback_file(student)).read_bytes().decode()  # Quicker than making it.

    out.write("mail.csv", mail_csv(students, sheets, roster, these_only))
    if similar is not None:
        found = [(kata, pair) for kata, pairs in similar.items() for pair in pairs]
        found.sort(key=lambda each: -each[1].similarity)
        rows = ((kata, p.first.author, p.second.author, p.similarity) for kata, p in found)
        out.write("similar.csv", as_csv(("kata", "student", "other", "similarity"), rows))
    whole = enrolment._replace(students=everyone)
    out.write("index.html", page(whole, roster, all_sheets, similar or {}, records))


def _feedback_file(student: Student) -> str:
    return f"feedback/{student.file_name}.md"
