"""Canvas, as in its content_zipper.rb, gradebook_exporter.rb and gradebook_importer.rb."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import PurePosixPath

from grader.classroom.course import Course, fold
from grader.classroom.sheets.cells import squashed, tidy
from grader.classroom.sheets.reading import Rows, Sheet
from grader.classroom.sheets.writing import harmless
from grader.classroom.sites.roster import HEADINGS, Assignment, Column, Roster
from grader.classroom.sites.site import ReturnedFile, Site, Upload

NAME = re.compile(
    r"(?P<prefix>(?:(?P<early>LATE_)?(?P<anonymous>anon_(?:\d{5}|(?!\d+_)[^\W_]+))"
    r"|(?P<person>.*?)_(?P<late>(?i:late)_)?(?P<number>\d+))_)"
    r"(?:(?P<serial>\d+)_(?P<file>.+)|(?P<page>(?:text|link)\.html))"
)
UUID = r"-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
# Canvas works out its totals itself. An import drops every column whose heading holds these words.
TOTAL = re.compile(r"(Current|Final|Override) (Score|Points|Grade)")
# An import needs those of these squashed headings that are there to come first, in this order.
STUDENT_COLUMNS = str.split(
    "student lastname firstname id sisuserid sisloginid integrationid rootaccount section"
)
POSTING = re.compile(r"(?i)muted|manual posting.*")


class Canvas(Site):
    name = "Canvas"
    test_student = "student, test"
    takes_feedback = True

    def read_entry(self, entry: str, name: str, is_folder: bool) -> Upload | None:
        if is_folder or not (found := NAME.fullmatch(name)):
            return None
        student = found["anonymous"] or f"{found['person']}_{found['number']}"
        file = found["file"] or found["page"]
        ids = {PurePosixPath(name).stem: "", found["anonymous"] or found["number"]: file}
        return Upload(entry, student, ids, file, file, self)._replace(
            serial=int(found["serial"] or 0),
            late=bool(found["early"] or found["late"]),
            is_anonymous=bool(found["anonymous"]),
        )

    def original_names(
        self, files: Sequence[Upload], is_used: Callable[[str], bool], course: Course
    ) -> Sequence[Upload]:
        """Canvas adds `-1` or a UUID to a name that it has seen before.

        Students number files too: of hw-3.py, hw-3-1.py and hw-4.py, only one has a suffix.
        """
        families = defaultdict(list)
        for file in files:
            families[re.sub(rf"({UUID}|-\d+)+(?=\.\w+$)", "", file.name)].append(file)
        usual = set(map(fold, ["main", *course.names]))
        renamed = []
        for family in families.values():
            kin = {_spellings(file.name, course)[0] for file in family}
            for file in family:
                names = _spellings(file.name, course)
                likely = [n for n in names if fold(PurePosixPath(n).stem) in usual or is_used(n)]
                likely += [name for name in reversed(names) if name in kin or len(kin) == 1]
                renamed.append(file._replace(name=likely[0], label=likely[0]))
        return renamed

    def read_roster(self, sheet: Sheet) -> Roster | None:
        roster = Gradebook(sheet)
        has_its_ids = roster.headings[:2] == ["student", "id"] and (
            {"sisuserid", "sisloginid"} & set(roster.headings)
            or any(map(roster.is_about_marks, range(len(sheet.headings))))
        )
        return roster if has_its_ids or any(map(roster.is_about_columns, sheet.rows)) else None

    def returned_file(
        self, uploads: Sequence[Upload], student: str, full_name: str, endings: Collection[str]
    ) -> ReturnedFile | None:
        """Canvas shows it under the name of the attachment whose number it has.

        A team's files have its name and one member's id, and what goes back reaches all members.
        """
        attached = [found for each in uploads if (found := NAME.fullmatch(each.entry))]
        attached.sort(key=lambda found: -int(found["serial"] or 0))
        for kinds in ({".md", ".txt"}, {*endings} - {".ipynb"}, {".zip"}):
            for found in attached:
                if PurePosixPath(found["file"] or "").suffix.lower() in kinds:
                    person = found["person"] or ""
                    # Canvas takes the first two numbers in the name for the ids.
                    prefix = re.sub(r"(^|_)(?=\d+(_|$))", r"\1n", person)
                    prefix += found["prefix"].removeprefix(person)
                    ending = ".zip" if ".zip" in kinds else ".md"
                    letters = sorted(squashed(person))  # Rosters give the names in either order.
                    is_own = bool(letters) and letters == sorted(squashed(full_name))
                    return ReturnedFile(f"{prefix}{found['serial']}_feedback{ending}", is_own)
        return None


class Gradebook(Roster):
    site = Canvas.name

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        student = self.column("student", "lastname") or 0
        firsts = ((line, self.cell(line, student).lower()) for line in sheet.rows)
        self.maxima = next((line for line, cell in firsts if cell == "points possible"), None)

    def is_about_columns(self, line: int) -> bool:
        cells = filter(None, map(tidy, self.sheet.rows[line]))
        return line == self.maxima or all(map(POSTING.fullmatch, cells))

    def assignment(self, index: int) -> Assignment | None:
        heading = tidy(self.sheet.headings[index])
        found = re.fullmatch(r"(.*) \((\d+)\)", heading)
        most = self.cell(self.maxima, index) if self.maxima else "" if found else None
        is_read_only = most and self.number(most) is None
        if TOTAL.search(heading) and (is_read_only or not found):
            return None
        if found:
            return Assignment(found[1], found[2], most)
        return Assignment(heading, "", most or None)

    def accepts(self, line: int, column: Column, mark: float | str) -> bool:
        """`N/A` stands where the assignment is not the student's, or is still anonymous."""
        if column.is_new:
            return True
        return self.cell(line, self.sheet.headings.index(column.heading)) != "N/A"

    def new_column(self, name: str, most: float | None) -> Column:
        return Column(name, True, most or 100)

    def is_uploaded(self, index: int) -> bool:
        return self.headings[index] in STUDENT_COLUMNS

    def finish_upload(self, rows: Rows, columns: Mapping[int, Column]) -> None:
        for place, column in columns.items():
            # An assignment is found by its id, whatever title stands before that.
            rows[HEADINGS][place] = TOTAL.sub(r"\1-\2", rows[HEADINGS][place])
            if column.is_new and self.maxima:
                rows[self.maxima][place] = harmless(column.most)
        headings = list(map(squashed, rows[HEADINGS]))
        order = [headings.index(each) for each in STUDENT_COLUMNS if each in headings]
        order += [place for place in range(len(headings)) if place not in order]
        for row in rows.values():
            row[:] = [row[place] for place in order]


def _spellings(name: str, course: Course) -> list[str]:
    """The name without a UUID, then with each further suffix taken off. A kata may be lab-1."""
    path = PurePosixPath(name)
    stems = [re.sub(UUID, "", path.stem)]
    while re.search(r".-\d+$", stems[-1]) and not re.search(rf"(?i)({course.pattern})$", stems[-1]):
        stems.append(stems[-1].rpartition("-")[0])
    return [stem + path.suffix for stem in stems]


SITE = Canvas()
