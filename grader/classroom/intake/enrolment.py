"""Who is in the class: the roster's rows matched with the uploads, or else the uploads alone."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple, TypeVar

from grader import cache
from grader.classroom.intake.download import BRIGHTSPACE, MOODLE, Upload
from grader.classroom.intake.roster import Roster, is_canvas_row, is_id
from grader.classroom.sheets.cells import squashed, tidy, words
from grader.errors import UsageError
from grader.places import short

T = TypeVar("T")
UNSAFE = re.compile(r'(?i)[<>:"/\\|?*\x00-\x1f]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)')
TEAM_HEADING = re.compile(r"(?i)team|group|grup|groep|quip|그룹|팀")


class Student(NamedTuple):
    name: str
    full_name: str = ""
    file_name: str = ""  # Safe and distinct on every file system.
    uploads: Sequence[Upload] = ()
    line: int = 0  # In the roster.
    handed_in: datetime | None = None  # By the roster.


class Enrolment(NamedTuple):
    students: list[Student]
    strays: dict[str, str]  # The entries that belong to no student, and why.
    doubts: Sequence[str] = ()
    id_column: int | None = None


def enrol(uploads: Sequence[Upload], roster: Roster | None) -> Enrolment:
    work = [upload for upload in uploads if upload.student]
    if roster:
        found = _Matching(roster, work).enrolment()
    else:
        owned = _grouped((upload.student, upload) for upload in work)
        found = Enrolment([Student(name, uploads=own) for name, own in owned.items()], {})
    alike = Counter(student.name.casefold() for student in found.students)
    named = [
        each._replace(file_name=_file_name(each.name, alike[each.name.casefold()]))
        for each in found.students
    ]
    others = {each.entry: "it is no program, folder or zip" for each in uploads if not each.student}
    return found._replace(students=named, strays=dict(sorted((found.strays | others).items())))


def key(name: str) -> str:
    """Spreadsheets drop leading zeros, and people mind neither case nor an address's domain."""
    return re.sub(r"^'?0*(\d+)(\.0+)?$|(?<=.)@.*", r"\1", _id(name).casefold())


class _Matching:
    def __init__(self, roster: Roster, uploads: Sequence[Upload]) -> None:
        self.roster, self.sheet, self.uploads = roster, roster.sheet, uploads
        rows = [line for line, row in self.sheet.rows.items() if not is_canvas_row(row)]
        people = list(filter(roster.is_student, rows))
        self.full_names = {line: roster.full_name(line) for line in people}
        self.team_column = self._team_column()
        self.id_column, self.by_name = self._id_column()
        cells = self._cells(self.id_column)
        self.ids = {line: cell for line, cell in cells.items() if words(cell)}
        self.others = [line for line in rows if line not in self.ids]

        self.lines = _grouped((name, line) for line, name in self.ids.items())
        for name, (first, *again) in self.lines.items():
            if again:
                message = f"`{name}` is also on line {first}. Keep one of the rows."
                raise self.sheet.error(again[0], message)
        keys = self._keys(self.id_column)
        self.loosely = _grouped((each, line) for line in self.ids for each in keys[line])
        self.namesakes = _grouped((_name_key(self.full_names[line]), line) for line in self.ids)
        teams = self._cells(self.team_column) if self.team_column is not None else {}
        self.teams = _grouped((squashed(teams[line]), line) for line in self.ids if teams)

    def enrolment(self) -> Enrolment:
        owned, strays, doubts = defaultdict(list), {}, []
        for upload in self.uploads:
            if upload.person:
                lines, why_not = self._people(upload)
            else:
                readings = {name: lines[0] for name in upload.ids if (lines := self._named(name))}
                lines, why_not = list(readings.values())[:1], "nobody on the roster has this id"
                if upload.student.startswith("anon_") and upload.site:
                    why_not = "Canvas hides whose it is, so grade it without --roster"
                if readings and not upload.site:
                    name = next(iter(readings))
                    upload = upload._replace(student=name, label=upload.ids[name])
                if len(set(readings.values())) > 1:
                    first, second, *_ = (self.ids[line] for line in readings.values())
                    doubts.append(f"{upload.entry} is taken as {first}'s, but may be {second}'s.")
            for line in lines:
                owned[line].append(upload)
            if not lines:
                strays[upload.entry] = why_not
        for line in self.others:
            text = ", ".join(filter(None, map(tidy, self.sheet.rows[line])))[:60]
            why = "has no id" if line in self.full_names else "is no student"
            doubts.append(f"Row {line} of the roster {why}, and gets no mark: {text}")
        times = self.roster.hand_in_times()
        students = [
            Student(name, self.full_names[line], "", owned[line], line, times.get(line))
            for line, name in self.ids.items()
        ]
        return Enrolment(students, strays, doubts, self.id_column)

    def _named(self, name: str) -> list[int]:
        lines = self.lines.get(name) or self.loosely.get(key(name), [])
        return lines if len(lines) == 1 else []

    def _people(self, upload: Upload) -> tuple[list[int], str]:
        """The site's number may be a team's, or of another kind than the roster's ids."""
        numbered = self._named(upload.number) if upload.number else []
        namesakes = self.namesakes.get(_name_key(upload.person), [])
        if numbered and numbered[0] in namesakes:
            return numbered, ""
        if upload.site == MOODLE and (team := self.teams.get(squashed(upload.person))):
            return team, ""
        if numbered and self._may_be(numbered[0], upload.person):
            return numbered, ""
        # Where the numbers are the site's own, one that is not listed is somebody else.
        if lines := self._named(upload.person) or (namesakes if self.by_name else []):
            return (lines, "") if len(lines) == 1 else ([], "two students have this name")
        if numbered:
            owner = self.full_names[numbered[0]]
            return [], f"on the roster {upload.number} is {owner}, and no team has this name"
        return [], "nobody on the roster has this name"

    def _may_be(self, line: int, person: str) -> bool:
        ours, theirs = set(words(self.full_names[line])), set(words(person))
        is_blind = squashed(person) == squashed(self.ids[line]).rstrip("0123456789")  # Participant.
        return is_blind or ours <= theirs or theirs <= ours

    def _team_column(self) -> int | None:
        folders = {squashed(each.person) for each in self.uploads if each.site == MOODLE}
        for index, heading in enumerate(self.sheet.headings):
            may_be = TEAM_HEADING.search(heading) or (self.roster.site == MOODLE and index > 1)
            if may_be and folders & set(map(squashed, self._cells(index).values())):
                return index
        return None

    def _id_column(self) -> tuple[int | None, bool]:
        """The column that names the most uploads, and whether full names do better than ids.

        It is one for all, since two kinds of id may share a number. None stands for full names.
        """
        names = (n for each in self.uploads for n in (*each.ids, each.number, each.person) if n)
        wanted, headings = set(map(key, names)), self.sheet.headings
        columns = [index for index in range(len(headings)) if index != self.team_column]

        def merit(index: int | None) -> tuple[int, bool, bool, bool]:
            heading = "" if index is None else headings[index]
            is_moodles = self.roster.site == MOODLE and index == 0
            found = wanted & {each for keys in self._keys(index).values() for each in keys}
            # Under another heading, a short number is more likely a mark than an id.
            if not (is_moodles or is_id(heading)):
                found = {each for each in found if not re.fullmatch(r"\d{,3}", each)}
            return len(found), is_moodles, key(heading) == "id", is_id(heading)

        best = max([*columns, None], key=merit)
        if best is not None and key(headings[best]) in wanted and not is_id(headings[best]):
            advice = "Add a row of headings above it, with `id` over the students' ids."
            roster = f"The roster {short(self.sheet.path)}"
            raise UsageError(f"{roster} starts with `{headings[best]}`. {advice}")
        cells = self._cells(best)
        repeats = len(set(cells.values())) < len(cells)
        is_brightspace = any(each.site == BRIGHTSPACE for each in self.uploads)
        if cells == self.full_names and (repeats or is_brightspace):
            ids = (n for n in columns if is_id(headings[n]) and all(self._cells(n).values()))
            return next((n for n in ids if self._cells(n) != cells), best), True
        return best, self.roster.site != MOODLE or best != 0

    def _cells(self, index: int | None) -> dict[int, str]:
        if index is None:
            return self.full_names
        return {line: _id(self.sheet.rows[line][index]) for line in self.full_names}

    def _keys(self, index: int | None) -> Mapping[int, set[str]]:
        """Moodle's `Participant 7`, in any language, is also 7."""
        prefix = (
            r"^\D+(?=\d+$)" if index == 0 and self.roster.site == MOODLE else "(?i)^participant "
        )
        cells = self._cells(index).items()
        return {line: {key(cell), key(re.sub(prefix, "", cell))} for line, cell in cells}


def _grouped(pairs: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    groups = defaultdict(list)
    for name, value in pairs:
        groups[name].append(value)
    return dict(groups)


def _id(cell: str) -> str:
    """Brightspace puts `#` before its ids."""
    return tidy(cell).removeprefix("#")


def _name_key(name: str) -> str:
    """The same for `Lee, Sam` and `Sam Lee`, and for `O'Neil` in a file's name."""
    return " ".join(sorted(map(squashed, name.replace(",", " ").split())))


def _file_name(name: str, alike: int) -> str:
    safe = UNSAFE.sub("_", name).encode()[:120].decode(errors="ignore")
    return name if safe == name and alike == 1 else f"{safe}~{cache.digest(name)[:8]}"
