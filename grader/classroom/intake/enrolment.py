"""Who is in the class: the roster's rows matched with the uploads, or else the uploads alone."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from grader import cache
from grader.classroom.intake.matching import Matcher, grouped
from grader.classroom.sheets.cells import tidy
from grader.classroom.sites.roster import Roster
from grader.classroom.sites.site import Upload

UNSAFE = re.compile(r'(?i)[<>:"/\\|?*\x00-\x1f]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)')
LONGEST_FILE_NAME = 120  # In bytes.


class Student(NamedTuple):
    name: str
    full_name: str = ""
    file_name: str = ""  # Safe and distinct on every file system.
    uploads: Sequence[Upload] = ()
    line: int = 0  # In the roster.


class Enrolment(NamedTuple):
    students: Sequence[Student]
    unmatched: Mapping[str, str]  # The entries that are not graded, each with a sentence on why.
    doubts: Sequence[str] = ()
    id_column: int | None = None


def enrol(uploads: Sequence[Upload], roster: Roster | None) -> Enrolment:
    work = [upload for upload in uploads if upload.student]
    if roster:
        found = _from_roster(roster, work)
    else:
        owned = grouped((upload.student, upload) for upload in work)
        found = Enrolment([Student(name, uploads=own) for name, own in owned.items()], {})
    alike = Counter(student.name.casefold() for student in found.students)
    students = [
        each._replace(file_name=_file_name(each.name, alike[each.name.casefold()]))
        for each in found.students
    ]
    nobodys = (each.entry for each in uploads if not each.student)
    others = dict.fromkeys(nobodys, "It is no program, folder or zip.")
    unmatched = dict(sorted({**found.unmatched, **others}.items()))
    return found._replace(students=students, unmatched=unmatched)


def _from_roster(roster: Roster, uploads: Sequence[Upload]) -> Enrolment:
    """A row with a submission is a student, whatever it looks like."""
    matcher = Matcher(roster, uploads)
    matches = list(map(matcher.match, uploads))
    owned = defaultdict(list)
    for match in matches:
        for line in match.lines:
            owned[line].append(match.upload)
    students, doubts = [], [match.doubt for match in matches if match.doubt]
    for line in matcher.rows:
        if line in matcher.ids and (line in matcher.likely or owned[line]):
            name, full_name = matcher.ids[line], matcher.full_names[line]
            students.append(Student(name, full_name, uploads=owned[line], line=line))
        else:
            text = ", ".join(filter(None, map(tidy, roster.sheet.rows[line])))[:60]
            why = "has no id" if line in matcher.likely else "is not a real student's"
            doubts.append(f"Row {line} of the roster is skipped, as it {why}: {text}")
    unmatched = {match.upload.entry: match.why_not for match in matches if not match.lines}
    return Enrolment(students, unmatched, doubts, matcher.id_column)


def _file_name(name: str, alike: int) -> str:
    safe = UNSAFE.sub("_", name)[:LONGEST_FILE_NAME]
    while len(safe.encode()) > LONGEST_FILE_NAME:
        safe = safe[:-1]
    return name if safe == name and alike == 1 else f"{safe}~{cache.digest(name)[:8]}"
