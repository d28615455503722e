"""A class list, and the upload that is made from it. A site's export overrides what differs."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from grader.classroom.sheets.cells import number_in, squashed, tidy, words
from grader.classroom.sheets.reading import Rows, Sheet
from grader.classroom.sheets.writing import harmless

EXCUSED = "EX"
HEADINGS = 0  # The number of that row in an upload.
ID_HEADING = re.compile(
    r"(?i)(\b|_|student|user|net|defined)id\b|identifier|user_?name|login|^student$|학번"
)
TEAM_HEADING = re.compile(r"(?i)team|group|grup|groep|quip|그룹|팀")
# The headings below are squashed.
FULL_NAME = str.split(
    "fullname name student 이름 성명 氏名 姓名 nomcomplet nombrecompleto nomecompleto"
)
FIRST_NAME = str.split("firstname givenname vorname prenom nombre nome voornaam 이름 名 名字")
LAST_NAME = str.split(
    "lastname surname familyname nachname nomdefamille nom apellidos apellido cognome sobrenome "
    "apelido achternaam 성 姓 姓氏"
)
IDENTITY = re.compile(
    r"(sis|student|user|net|orgdefined|integration|login)*(id|idnumber|number)|identifier|login"
    r"|(student|full|first|last|user|sur)?name|student|section|e?mail(address)?|학번|이름"
)


class Dates(NamedTuple):
    """What a roster says of one student's work."""

    handed_in: datetime | None = None
    due: datetime | None = None  # Where it is not the whole class's.
    extension: datetime | None = None


class Assignment(NamedTuple):
    """What a roster says of a column that could take marks."""

    title: str
    id: str = ""
    most: str | None = None  # Its maximum, as written. None if it takes percentages.


class Column(NamedTuple):
    """The one that takes a kata's marks."""

    heading: str
    is_new: bool
    most: float | None  # None if it takes percentages.


class Roster:
    """`line` is a row's number in the sheet, and `index` counts columns from 0."""

    site = ""  # The name of the site that exported it.
    marks_column: int | None = None  # If it is about one assignment only.
    number_column: int | None = None  # If its ids end in the numbers of the download's names.

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.headings = list(map(squashed, sheet.headings))

    def column(self, *headings: str) -> int | None:
        """The first of these squashed headings that is there."""
        return next((self.headings.index(h) for h in headings if h in self.headings), None)

    def cell(self, line: int, index: int | None) -> str:
        return "" if index is None else tidy(self.sheet.rows[line][index])

    # Its students.

    def is_about_columns(self, line: int) -> bool:
        """Whether the site wrote this row about its assignments. It goes back in the upload."""
        return False

    def full_name(self, line: int) -> str:
        first, last, whole = (
            self.cell(line, self.column(*each)) for each in (FIRST_NAME, LAST_NAME, FULL_NAME)
        )
        if not last and not set(words(first)) <= set(words(whole)):
            last = whole  # Beside a first name, `Name` may be the surname.
        return tidy(f"{first} {last}") if first and last else whole or first or last

    def email(self, line: int) -> str:
        cells = map(tidy, self.sheet.rows[line])
        return next((cell for cell in cells if re.fullmatch(r"\S+@\S+\.\S+", cell)), "")

    def team_columns(self) -> list[int]:
        """Those that may hold the names of teams."""
        return [n for n, each in enumerate(self.sheet.headings) if TEAM_HEADING.search(each)]

    def dates(self, line: int) -> Dates:
        return Dates()

    # Its marks.

    def assignment(self, index: int) -> Assignment | None:
        """None if the column can take no marks."""
        return Assignment(self.sheet.headings[index])

    def is_about_marks(self, index: int) -> bool:
        assignment = self.assignment(index)
        return assignment is None or assignment.most is not None

    def number(self, text: str) -> float | None:
        return number_in(text)

    def mark(self, line: int, index: int) -> str:
        """Empty if the student has none."""
        cell = self.cell(line, index)
        return "" if cell.lower() in ("-", "n/a") else cell

    def marked_at(self, line: int) -> str:
        """Anything that changes whenever the student's mark is saved. Empty if there is none."""
        return ""

    # The upload.

    def accepts(self, line: int, column: Column, mark: float | str) -> bool:
        """Whether an import would set this mark, which is a number or EXCUSED."""
        return mark != EXCUSED or not self.site

    def new_column(self, name: str, most: float | None) -> Column:
        return Column(name, True, most)

    def is_uploaded(self, index: int) -> bool:
        """Whether the site needs this column beside the marks. Others could undo its own."""
        return bool(IDENTITY.fullmatch(self.headings[index]))

    def uploaded_cell(self, cell: str, index: int) -> str:
        return harmless(cell)

    def finish_upload(self, rows: Rows, columns: Mapping[int, Column]) -> None:
        """Makes the last changes to the rows. `columns` are by their places in them."""


def is_id(heading: str) -> bool:
    return bool(ID_HEADING.search(tidy(heading)))
