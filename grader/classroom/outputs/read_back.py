"""The last run, worked out from its outputs, in a folder that has no record of it."""

import csv
import io
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from grader.classroom.intake.enrolment import Enrolment
from grader.classroom.intake.roster import roster_in
from grader.classroom.marks.marksheet import Marksheet
from grader.classroom.outputs.copies import copies_of
from grader.classroom.outputs.last_run import LastRun
from grader.classroom.outputs.similar import Pair, Program
from grader.classroom.sheets.reading import Sheet
from grader.classroom.sheets.writing import harmless
from grader.text import decode

Table = list[list[str]]  # With its row of headings.


def read_back(out: Path, sheets: Mapping[str, Marksheet]) -> LastRun:
    """All but the names of the returned files, for which the download is needed."""
    mailed = next(iter(_table(out / "mail.csv")), [])[3:-1]
    katas = [kata for kata in mailed if kata in sheets] or list(sheets)[-1:]
    first, *others = (sheets[kata].entries for kata in katas)
    students = [e.student for name, e in first.items() if all(name in each for each in others)]
    unmatched = dict.fromkeys(_text(out / "unmatched.txt").splitlines(), "")
    run = LastRun(katas, Enrolment(students, unmatched), copies=_copies(out, sheets))

    headings, cells = _roster_cells(_table(out / "gradebook.csv"), list(sheets))
    if not (headings and all(each.name in cells for each in students)):
        return run
    rows = [cells[each.name] for each in students]
    names = [each.name for each in students]
    columns = enumerate(zip(*rows, strict=True))
    id_column = next((index for index, column in columns if list(column) == names), None)
    upload = _table(out / "upload.csv") if all(sheets[kata].column for kata in katas) else []
    has_upload = bool(upload) and id_column is not None and headings[id_column] in upload[0]
    # The rows that a site writes about its columns are only in the upload.
    uploaded = [dict(zip(upload[0], row, strict=False)) for row in upload[1:]] if has_upload else []
    own = [
        [row.get(heading, "") for heading in headings]
        for row in uploaded
        if row.get(headings[id_column or 0]) not in names
    ]
    roster = roster_in(Sheet(out / "gradebook.csv", headings, dict(enumerate(own + rows, 2))))
    students = [each._replace(line=line) for line, each in enumerate(students, 2 + len(own))]
    enrolment = Enrolment(students, unmatched, id_column=id_column)
    return run._replace(enrolment=enrolment, roster=roster, has_upload=has_upload)


def _roster_cells(gradebook: Table, katas: Sequence[str]) -> tuple[list[str], dict[str, list[str]]]:
    """The roster's headings, and its cells by student. They lie between the marks and the rest."""
    headings, *rows = gradebook or [[]]
    statuses = {f"{kata} status" for kata in katas}
    end = next((index for index, heading in enumerate(headings) if heading in statuses), 0)
    own = slice(1 + len(katas), end)
    cells = {row[0]: row[own] for row in rows if len(row) == len(headings)}
    return [heading.removesuffix(" (roster)") for heading in headings[own]], cells


def _copies(out: Path, sheets: Mapping[str, Marksheet]) -> dict[str, Any]:
    def program(kata: str, author: str) -> Program:
        entry = sheets[kata].entries.get(author)  # An earlier term's code was not kept.
        return Program(author, "", entry.unpack()[1] if entry else {})

    pairs = defaultdict(list)
    for kata, first, second, similarity in (row for row in _table(out / "similar.csv") if row[3:]):
        if kata in sheets and similarity.isdecimal():
            programs = program(kata, first), program(kata, second)
            pairs[kata].append(Pair(*programs, int(similarity), lambda: ({}, {})))
    return {kata: copies_of(some) for kata, some in pairs.items()}


def _table(path: Path) -> Table:
    def as_given(cell: str) -> str:
        return cell[1:] if cell and harmless(cell[1:]) == cell else cell

    return [list(map(as_given, row)) for row in csv.reader(io.StringIO(_text(path), newline=""))]


def _text(path: Path) -> str:
    return decode(path.read_bytes()) if path.is_file() else ""
