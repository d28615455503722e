"""Blackboard, which publishes no source. Its names follow those in public grading scripts."""

import itertools
import re
from collections.abc import Sequence

from grader.classroom.sheets.cells import tidy
from grader.classroom.sheets.reading import Sheet
from grader.classroom.sheets.times import read_time
from grader.classroom.sites.roster import Assignment, Roster
from grader.classroom.sites.site import Site, Upload

# The word before the time is `attempt`, in the site's language.
NAME = re.compile(r"(.+?_.+?)_[^\W\d_]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)")
# Such as `Lab 1 [Total Pts: up to 50 Score] |123`.
HEADING = re.compile(
    r"(?P<title>.*?) ?\[[^\[\]:\uff1a]*[:\uff1a][^\d\]]*(?P<most>\d(?:[\d., ]*\d)?)?"
    r" ?(?P<display>[^\]]*)\] ?\|(?P<id>\d+)"
)
NOT_POINTS = re.compile(
    r"(?i)pro[cz]ent|p(e|o|ou)rcent|백분율|百分|パーセン|lett?(er|re|ra)|buchstabe|te[xs]t|/"
)


class Blackboard(Site):
    name = "Blackboard"
    test_student = ".*_previewuser"

    def read_entry(self, entry: str, name: str, is_folder: bool) -> Upload | None:
        if is_folder or not (found := NAME.fullmatch(name)):
            return None
        head, when, file = found.groups("receipt.txt")
        return Upload(entry, head, {}, file, file, self, time=read_time(when))

    def finish_download(self, uploads: Sequence[Upload]) -> Sequence[Upload]:
        """The assignment's title and the user name are joined by `_`, which both may hold."""
        heads = {each.student for each in uploads if each.site is self}
        columns = zip(*(head.split("_")[:-1] for head in heads), strict=False)
        shared = list(itertools.takewhile(lambda parts: len(set(parts)) == 1, columns))

        def without_title(upload: Upload) -> Upload:
            parts = upload.student.split("_")
            names = ["_".join(parts[start:]) for start in range(1, max(len(shared), 1) + 1)]
            return upload._replace(student=names[-1], ids=dict.fromkeys(names, upload.label))

        return [without_title(each) if each.site is self else each for each in uploads]

    def read_roster(self, sheet: Sheet) -> Roster | None:
        is_its = any(re.search(r"\] *\|\d+$", tidy(heading)) for heading in sheet.headings)
        return GradeCenter(sheet) if is_its else None


class GradeCenter(Roster):
    site = Blackboard.name

    def assignment(self, index: int) -> Assignment | None:
        if not (found := HEADING.fullmatch(tidy(self.sheet.headings[index]))):
            return super().assignment(index)
        most = found["display"] if NOT_POINTS.search(found["display"]) else found["most"] or ""
        return Assignment(found["title"], found["id"], most)

    def mark(self, line: int, index: int) -> str:
        """A status such as `Needs Grading` is no mark, but an earlier one may follow it."""
        cell = super().mark(line, index)
        status = re.fullmatch(r"[^\W\d]+(?: [^\W\d]+)+ ?(?:\(([\d., ]+)\))?", cell)
        return status[1] or "" if status else cell


SITE = Blackboard()
