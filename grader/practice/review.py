"""After a pass: at most three remarks on the code itself, as blocks for any renderer."""

from collections.abc import Iterator

from grader.judge.cells import finding_in_cells
from grader.judge.judge import open_judge
from grader.load.kata.kata import Kata
from grader.load.submission import Submission
from grader.messages import _
from grader.practice.work import Work
from grader.report import hints, wording
from grader.report.blocks import Block, Paragraph, Step
from grader.result import Note


def review_of(work: Work, kata: Kata, source: Submission, sandbox: str) -> Step | None:
    """None if the kata's `hints` are off, or its language has no tool for a review."""
    from grader.explain.review import MOST_REMARKS, review  # Other hints never need it.

    remarks: list[list[Block]] = []
    are_whole = []
    for part, program, folder in _programs(kata, source):
        visible = [case for case in part.cases if not case.hidden]
        with open_judge(part, sandbox, 1) as whole, whole.only_for(visible) as judge:
            found = review(judge, program, visible)
        if found:
            are_whole.append(found.is_whole)
            folder = work.shown_folder + folder
            remarks += [_remark(note, part, program, folder) for note in found.remarks]
    if not are_whole:
        return None
    if remarks:
        opening = _("These remarks cost no points. Acting on them makes your program better.")
    elif all(are_whole):
        opening = _("The usual tools for your language found nothing to point out.")
    else:
        opening = _("The tool that reviews your language is missing, or could not read this code.")
    return Step(_("A review of your code"), [[Paragraph(opening)], *remarks[:MOST_REMARKS]])


def _programs(kata: Kata, source: Submission) -> Iterator[tuple[Kata, Submission, str]]:
    """Each that may be reviewed, with its kata and its folder."""
    for part in kata.programs:
        program, folder, _reason = source.parts[part.name] if kata.parts else (source, "", "")
        if program and part.hints != "off":
            yield part, program, folder


def _remark(note: Note, kata: Kata, source: Submission, folder: str) -> list[Block]:
    note = finding_in_cells(note, source.notebooks)
    if kata.hints != "line" or not (note.file and note.line):
        return [Paragraph(note.message)]
    place = wording.place(folder + note.file, note.line, note.cell)
    said = _("At {place}: {remark}", place=place, remark=note.message)
    listing = hints.listing_at(source, note.file, note.line, note.cell)
    own_line = [(number, code) for number, code in listing.lines if number == note.line]
    return [Paragraph(said), listing._replace(lines=own_line)]
