"""Brightspace, which publishes no source. Its names follow those in public grading scripts."""

import re
from collections.abc import Mapping, Sequence

from grader.classroom.sheets.cells import squashed, tidy
from grader.classroom.sheets.reading import Rows, Sheet
from grader.classroom.sheets.times import read_time
from grader.classroom.sites.roster import HEADINGS, Assignment, Column, Roster
from grader.classroom.sites.site import Site, Upload

TIME = r"(?:[^-]*?\d[^-]*?\b\d{4}\b|\d{4}[^\d ]|\d\d?-\w+-\d{4}\b)(?:(?! - ).)*"
NAME = re.compile(rf"(\d+)-\d+ ?- (.+?) ?- ({TIME})(?: - (.+))?")
HEADING = re.compile(r"(?P<title>.*) Points Grade(?: <(?P<about>.*)>)?")
TRANSLATED_HEADING = re.compile(r"(?P<title>.*) <(?P<about>.*)>")
MAXIMUM = re.compile(r"(?i)m[aá]x[^:]*: ?([\d.,]+)")
END_OF_LINE = "End-of-Line Indicator"


class Brightspace(Site):
    name = "Brightspace"
    test_student = "zzdemo|zzstudent"
    gives_ids = False
    merges_attempts = True

    def read_entry(self, entry: str, name: str, is_folder: bool) -> Upload | None:
        if not ((found := NAME.fullmatch(name)) and (is_folder or found[4])):
            return None
        number, who, when, file = found.groups("")
        file = "" if is_folder else file
        # Some sites put the student's own id, or their group, beside their name.
        parts = who.split(" - ")
        person = next((part for part in reversed(parts) if " " in part), parts[-1])
        ids = {part: file for part in parts if part != person}
        upload = Upload(entry, f"{who}_{number}", ids, file, file, self, person, number)
        return upload._replace(time=read_time(when))

    def finish_download(self, uploads: Sequence[Upload]) -> Sequence[Upload]:
        return [upload for upload in uploads if upload.entry != "index.html"]

    def read_roster(self, sheet: Sheet) -> Roster | None:
        roster = Grades(sheet)
        has_its_column = any(HEADING.fullmatch(tidy(heading)) for heading in sheet.headings)
        return roster if roster.end is not None or has_its_column else None


class Grades(Roster):
    site = Brightspace.name

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        last = len(sheet.headings) - 1
        is_marked = all(self.cell(line, last) == "#" for line in sheet.rows)
        self.end = last if is_marked else self.column(squashed(END_OF_LINE))

    def assignment(self, index: int) -> Assignment | None:
        heading = tidy(self.sheet.headings[index])
        if not (found := HEADING.fullmatch(heading) or TRANSLATED_HEADING.fullmatch(heading)):
            return super().assignment(index)
        most = MAXIMUM.search(found["about"] or "")
        return Assignment(found["title"], "", most[1] if most else "")

    def new_column(self, name: str, most: float | None) -> Column:
        return Column(f"{name} Points Grade", True, most)

    def is_uploaded(self, index: int) -> bool:
        """Its ids start with `#`, whatever their headings are called."""
        are_ids = all(self.cell(line, index).startswith("#") for line in self.sheet.rows)
        return index != self.end and (are_ids or super().is_uploaded(index))

    def finish_upload(self, rows: Rows, columns: Mapping[int, Column]) -> None:
        heading = END_OF_LINE if self.end is None else self.sheet.headings[self.end]
        for line, row in rows.items():
            row.append(self.uploaded_cell(heading, 0) if line == HEADINGS else "#")


SITE = Brightspace()
