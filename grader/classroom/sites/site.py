"""What a course site's module defines: a subclass of Site, which overrides what the site needs."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from grader.classroom.course import Course
from grader.classroom.sheets.reading import Sheet
from grader.classroom.sites.roster import Roster


class Upload(NamedTuple):
    """A file or a folder that a student handed in."""

    entry: str  # Its name in the download.
    student: str = ""  # Without a roster. Empty if it is plainly nobody's work.
    # What a roster may call the student, each with what is then left of the name to name a kata.
    ids: Mapping[str, str] = {}
    label: str = ""  # The part of its name that may name a kata.
    name: str = ""  # A file's name before the site changed it. A folder has none.
    site: "Site | None" = None
    person: str = ""  # A full name, or a team's, by which a roster may be searched.
    number: str = ""  # The site's own, for that person or team.
    serial: int = 0  # Greater for a later file.
    time: datetime | None = None
    late: bool | None = None  # If the site says.
    is_anonymous: bool = False


class ReturnedFile(NamedTuple):
    """An entry of feedback.zip."""

    name: str  # If it ends in .zip, the feedback is put into a zip archive of that name.
    is_private: bool  # Whether it is certain that only one student will receive it.


class Site:
    name = ""
    test_student = ""  # A pattern for a cell that marks the row of the site's own test account.
    id_prefix = ""  # What its rosters put before the number that its download gives.
    gives_ids = True  # Whether its download's names always hold an id that its rosters have.
    names_teams = False  # Whether an upload's `person` may be a team on the roster.
    merges_attempts = False  # Whether students hand in again only the files that changed.
    takes_feedback = False

    def read_entry(self, entry: str, name: str, is_folder: bool) -> Upload | None:
        """None unless the site gave this name. `name` is `entry`, made printable."""
        return None

    def finish_download(self, uploads: Sequence[Upload]) -> Sequence[Upload]:
        """Corrects the uploads by what only the whole download shows."""
        return uploads

    def original_names(
        self, files: Sequence[Upload], is_used: Callable[[str], bool], course: Course
    ) -> Sequence[Upload]:
        """One student's files as they named them. `is_used` tells if a source needs a name."""
        return files

    def read_roster(self, sheet: Sheet) -> Roster | None:
        """None unless the site exported this sheet."""
        return None

    def returned_file(
        self, uploads: Sequence[Upload], student: str, full_name: str, endings: Collection[str]
    ) -> ReturnedFile | None:
        """None if the site would not pass on this student's. `endings` are those of sources."""
        return None
