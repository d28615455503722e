"""What each student is told, as Markdown, and the same for a mail merge."""

from collections.abc import Callable, Iterator, Sequence

from grader import report
from grader.classroom.intake.enrolment import Student
from grader.classroom.marks.final import Comment, Step, in_points
from grader.classroom.marks.mark import NOT_GRADED
from grader.classroom.marks.marksheet import Entry, Marksheet
from grader.classroom.sheets.cells import Cell
from grader.classroom.sheets.writing import as_csv
from grader.classroom.sites.roster import Roster
from grader.messages import _, speaking
from grader.report import tables
from grader.report.escaping import printable
from grader.report.markdown import escape, fenced, with_code

LONGEST_CELL = 32_000  # Excel takes no more.


def feedback(student: Student, sheets: Sequence[Marksheet]) -> str:
    parts = [_heading(student.full_name or student.name, sheets)]
    for sheet in (sheet for sheet in sheets if student.name in sheet.entries):
        entry = sheet.entries[student.name]
        with speaking(sheet.locale):
            parts += [*own_marking(entry, sheet), _report(entry, sheet), *_last_word(entry, sheet)]
    return "\n\n".join(parts) + "\n"


def team_feedback(team: str, member: str, sheets: Sequence[Marksheet]) -> str:
    """Only the reports on the program, with nothing that is one member's."""
    parts = [_heading(team, sheets)]
    for sheet in sheets:
        with speaking(sheet.locale):
            parts.append(_report(sheet.entries[member], sheet))
    return "\n\n".join(parts) + "\n"


def mail_csv(
    students: Sequence[Student],
    sheets: Sequence[Marksheet],
    roster: Roster | None,
    text_of: Callable[[str], str],
) -> Iterator[bytes]:
    def cells(student: Student) -> list[Cell]:
        email = roster.email(student.line) if roster else ""
        marks = []
        for sheet in sheets:
            with speaking(sheet.locale):
                marks.append(told_mark(sheet.entries[student.name], sheet.most))
        text = text_of(student.name)[:LONGEST_CELL]
        return [student.name, student.full_name, email, *marks, text]

    headings = ["student", "name", "email", *(sheet.kata for sheet in sheets), "feedback"]
    return as_csv(headings, map(cells, students))


def told_mark(entry: Entry, most: float | None) -> str:
    """Not as `17/20`, which a spreadsheet may take for a date."""
    final = entry.final
    if final.percent is None:
        return _("excused") if final.is_excused else entry.on_site or _("none yet")
    if not most:
        return f"{final.percent:g}%"
    return _("{points} of {most}", points=f"{in_points(final.exact, most):g}", most=f"{most:g}")


def sums(entry: Entry, most: float | None, for_student: bool = False) -> list[tuple[str, str]]:
    """How the final mark comes about, a line at a time."""
    final = entry.final
    rows: list[tuple[str, str]] = []
    for step in final.steps:
        amount = _amount(step, most)
        what = step.translated if for_student and step.translated else step.what
        rows.append((what, amount if rows else amount.removeprefix("+")))
    rows += [(part, _("not marked yet")) for part in final.awaited]
    return [*rows, (_("Final mark"), told_mark(entry, most))]


def own_marking(entry: Entry, sheet: Marksheet) -> Iterator[str]:
    """The student's mark and comment. Nothing, if the program's percentage says it all."""
    final = entry.final
    is_plain = final.cell == entry.mark.score and len(final.steps) < 2 and not final.awaited
    has_sums = not is_plain or (sheet.most and final.percent is not None)
    comments = [each for each in final.comments if not each.is_private]
    if has_sums or final.comment or comments or entry.on_site:
        yield "## " + escape(_("Your mark for {kata}", kata=sheet.label or sheet.title))
    if entry.on_site and final.is_excused:
        yield escape(_("Staff excused you on the course site, and that stands."))
    elif entry.on_site:
        mark = told_mark(entry, sheet.most)
        yield escape(_("Staff entered {mark} on the course site, and that stands.", mark=mark))
    elif has_sums:
        rows = [(escape(what), amount) for what, amount in sums(entry, sheet.most, True)]
        yield tables.draw([_("Part"), _("Points")], rows, "github")
    yield from _paragraphs(final.comment)
    if comments:
        yield "### " + escape(_("Comments on your code"))
    for comment in sorted(comments, key=lambda each: (each.file, each.line)):
        yield from _comment(comment, entry, sheet.most)


def _last_word(entry: Entry, sheet: Marksheet) -> Iterator[str]:
    """A report ends with the program's score, which must not be taken for another final mark."""
    if entry.mark.score is not None and (entry.on_site or entry.final.cell != entry.mark.score):
        line = _("Final mark: {mark}", mark=told_mark(entry, sheet.most))
        yield f"**{escape(line)}**"


def _comment(comment: Comment, entry: Entry, most: float | None) -> Iterator[str]:
    place = {"file": comment.file, "line": comment.line}
    is_current = comment.version == entry.version
    if comment.line and is_current:
        yield escape(_("In {file}, line {line}:", **place))
    elif comment.line:
        yield escape(_("In {file}, line {line}, of the work that you handed in earlier:", **place))
    elif not is_current:
        yield escape(_("On the work that you handed in earlier:"))
    if comment.line:
        yield fenced(printable(comment.code))
    yield from _paragraphs(comment.text)
    if comment.points and entry.final.counts_comments:
        yield escape(_("Points: {amount}", amount=_amount(Step("", comment.points), most)))


def _amount(step: Step, most: float | None) -> str:
    size = f"{in_points(abs(step.points), most):g}" if most else f"{abs(step.shown):g}%"
    return ("-" if step.points < 0 else "+") + size


def _paragraphs(text: str) -> Iterator[str]:
    return map(with_code, filter(str.strip, text.splitlines()))


def _heading(name: str, sheets: Sequence[Marksheet]) -> str:
    with speaking(sheets[-1].locale):
        return "# " + escape(_("Feedback for {name}", name=name))


def _report(entry: Entry, sheet: Marksheet) -> str:
    mark, result = entry.mark, entry.unpack()[0]
    if result:
        return report.render("markdown", [result.for_student()], report.Options()).strip()
    if mark.score is not None:
        return f"## {escape(sheet.label or sheet.title)}: {mark.score:g}%"
    reason = mark.translated_note or mark.note
    if mark.status == NOT_GRADED:  # That note is for staff, as a kata's fault may quote a case.
        reason = _("This is not graded yet, through no fault of yours.")
    heading = _("{kata}: no score", kata=sheet.label or sheet.title)
    return f"## {escape(heading)}\n\n{escape(reason)}"
