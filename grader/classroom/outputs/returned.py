"""feedback.zip: the feedback under the names by which a course site takes it back."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from grader.classroom.intake.enrolment import Student
from grader.classroom.marks.marksheet import Marksheet
from grader.classroom.outputs.feedback import own_marking, team_feedback


class Team(NamedTuple):
    name: str
    members: Sequence[str]


class Returns(NamedTuple):
    """Who receives which file."""

    private: Mapping[str, str] = {}  # The student, by the file's name.
    shared: Mapping[str, Team] = {}  # A team may read these.
    undeliverable: Sequence[str] = ()  # Their site takes feedback, but would not pass theirs on.

    def without_own_marking(self, sheets: Sequence[Marksheet]) -> list[str]:
        """Those who have a mark or a comment that their file leaves out."""
        students = (student for team in self.shared.values() for student in team.members)
        return [s for s in students if any(any(own_marking(m.entries[s], m)) for m in sheets)]


def plan_returns(students: Sequence[Student], endings: Collection[str]) -> Returns:
    readers: dict[str, list[Student]] = defaultdict(list)
    alone, undeliverable = set(), []
    for student in students:
        sites = (upload.site for upload in student.uploads if upload.site)
        if site := next((each for each in sites if each.takes_feedback), None):
            uploads = [upload for upload in student.uploads if upload.site is site]
            if file := site.returned_file(uploads, student.name, student.full_name, endings):
                readers[file.name].append(student)
                alone |= {file.name} if file.is_private else set()
            else:
                undeliverable.append(student.name)
    private = {n: some[0].name for n, some in readers.items() if n in alone and len(some) == 1}
    shared = {name: _team(some) for name, some in readers.items() if name not in private}
    return Returns(private, shared, undeliverable)


def _team(members: Sequence[Student]) -> Team:
    upload = members[0].uploads[0]
    return Team(upload.person or upload.student, [each.name for each in members])


def feedback_zip(
    returns: Returns, sheets: Sequence[Marksheet], text_of: Callable[[str], str]
) -> bytes:
    def files() -> Iterable[tuple[str, str]]:
        for name, student in returns.private.items():
            yield name, text_of(student)
        for name, team in returns.shared.items():
            yield name, team_feedback(team.name, team.members[0], sheets)

    return _zipped(
        (name, _zipped([("feedback.md", text)]) if name.endswith(".zip") else text)
        for name, text in files()
    )


def _zipped(files: Iterable[tuple[str, str | bytes]]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as file:
        for name, content in files:
            # A name from a download may hold bytes that are no text.
            entry = zipfile.ZipInfo("".join("?" if "\ud800" <= c <= "\udfff" else c for c in name))
            entry.external_attr = 0o644 << 16
            file.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()
