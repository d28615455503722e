"""Matching a download's uploads with a roster's rows."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from grader.classroom.intake.roster import looks_like_student
from grader.classroom.sheets.cells import squashed, tidy, words
from grader.classroom.sites.roster import Roster, is_id
from grader.classroom.sites.site import Upload
from grader.errors import UsageError
from grader.places import short

T = TypeVar("T")


class Match(NamedTuple):
    upload: Upload
    lines: Sequence[int]  # Several for a team.
    why_not: str = ""  # If there are none.
    doubt: str = ""


def key(name: str) -> str:
    """Spreadsheets drop leading zeros, and people mind neither case nor an address's domain."""
    return re.sub(r"^'?0*(\d+)(\.0+)?$|(?<=.)@.*", r"\1", _id(name).casefold())


def grouped(pairs: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    groups = defaultdict(list)
    for name, value in pairs:
        groups[name].append(value)
    return dict(groups)


class Matcher:
    """`ids` holds the rows that an upload can match, and `likely` those that look like students."""

    def __init__(self, roster: Roster, uploads: Sequence[Upload]) -> None:
        self.roster, self.sheet, self.uploads = roster, roster.sheet, uploads
        self.sites = {upload.site for upload in uploads if upload.site}
        self.rows = [line for line in self.sheet.rows if not roster.is_about_columns(line)]
        self.likely = {line for line in self.rows if looks_like_student(roster, line)}
        self.full_names = {line: roster.full_name(line) for line in self.rows}
        self.team_column = self._team_column()
        self.id_column, self.by_name = self._id_column()
        self.ids = self._ids()

        self.lines = {name: line for line, name in self.ids.items()}
        keys = self._keys(self.id_column)
        self.loosely = grouped((each, line) for line in self.ids for each in keys[line])
        self.namesakes = grouped((_name_key(self.full_names[line]), line) for line in self.ids)
        members = (line for line in self.ids if line in self.likely)
        self.teams = grouped((squashed(roster.cell(n, self.team_column)), n) for n in members)
        self.teams.pop("", None)

    def match(self, upload: Upload) -> Match:
        readings = {name: line for name in upload.ids if (line := self._with_id(name))}
        if not readings and upload.person:
            return self._match_person(upload)
        if not readings and upload.is_anonymous:
            return Match(upload, [], "The site hides whose it is, so grade it without --roster.")
        if not readings:
            return Match(upload, [], "Nobody on the roster has this id.")
        (name, line), doubt = next(iter(readings.items())), ""
        if other := next((each for each in readings.values() if each != line), None):
            first, second = self.ids[line], self.ids[other]
            doubt = f"{upload.entry} is taken as {first}'s, but may be {second}'s."
        if not upload.site:
            upload = upload._replace(student=name, label=upload.ids[name])
        return Match(upload, [line], doubt=doubt)

    def _with_id(self, name: str) -> int | None:
        return self.lines.get(name) or self._one_of(self.loosely.get(key(name), []))

    def _one_of(self, lines: Sequence[int]) -> int | None:
        lines = [line for line in lines if line in self.likely] or lines
        return lines[0] if len(lines) == 1 else None

    def _match_person(self, upload: Upload) -> Match:
        """The site's number may be a team's, or of another kind than the roster's ids."""
        numbered = self._with_id(upload.number) if upload.number else None
        namesakes = self.namesakes.get(_name_key(upload.person), [])
        if numbered and numbered in namesakes:
            return Match(upload, [numbered])
        if _may_be_team(upload) and (team := self.teams.get(squashed(upload.person))):
            return Match(upload, team)
        if numbered and self._name_agrees(numbered, upload.person):
            return Match(upload, [numbered])
        # Where the numbers are the site's own, one that is not listed is somebody else.
        namesakes = namesakes if self.by_name else []
        if line := self._with_id(upload.person) or self._one_of(namesakes):
            return Match(upload, [line])
        if namesakes:
            return Match(upload, [], "Two students have this name.")
        if numbered:
            owner = f"On the roster {upload.number} is {self.full_names[numbered]}"
            return Match(upload, [], f"{owner}, and no team has this name.")
        return Match(upload, [], "Nobody on the roster has this name.")

    def _name_agrees(self, line: int, person: str) -> bool:
        ours, theirs = set(words(self.full_names[line])), set(words(person))
        # In blind marking, both the id and the name are a word such as `Participant`.
        is_blind = squashed(person) == squashed(self.ids[line]).rstrip("0123456789")
        return is_blind or ours <= theirs or theirs <= ours

    def _team_column(self) -> int | None:
        names = {squashed(each.person) for each in self.uploads if _may_be_team(each)}
        for index in self.roster.team_columns() if names else []:
            if names & set(map(squashed, self._cells(index).values())):
                return index
        return None

    def _id_column(self) -> tuple[int | None, bool]:
        """The column that names the most uploads, and whether full names may match too.

        It is one for all, since two kinds of id may share a number. None stands for full names.
        """
        names = (n for each in self.uploads for n in (*each.ids, each.number, each.person) if n)
        wanted, headings = set(map(key, names)), self.sheet.headings
        columns = [index for index in range(len(headings)) if index != self.team_column]

        def has_numbers(index: int | None) -> bool:
            return index is not None and index == self.roster.number_column

        def merit(index: int | None) -> tuple[int, bool, bool, bool]:
            heading = "" if index is None else headings[index]
            found = wanted & {each for keys in self._keys(index).values() for each in keys}
            # Under another heading, a short number is more likely a mark than an id.
            if not (has_numbers(index) or is_id(heading)):
                found = {each for each in found if not re.fullmatch(r"\d{,3}", each)}
            return len(found), has_numbers(index), key(heading) == "id", is_id(heading)

        def students(index: int | None) -> list[str]:
            return [cell for line, cell in self._cells(index).items() if line in self.likely]

        best = max([*columns, None], key=merit)
        if best is not None and key(headings[best]) in wanted and not is_id(headings[best]):
            advice = "Add a row of headings above it, with `id` over the students' ids."
            roster = f"The roster {short(self.sheet.path)}"
            raise UsageError(f"{roster} starts with `{headings[best]}`. {advice}")
        cells = students(best)
        repeats = len(set(cells)) < len(cells)
        if cells == students(None) and (repeats or not all(s.gives_ids for s in self.sites)):
            ids = (n for n in columns if is_id(headings[n]) and all(students(n)))
            return next((n for n in ids if students(n) != cells), best), True
        return best, not has_numbers(best)

    def _ids(self) -> dict[int, str]:
        """A row that does not look like a student cannot take the id of one that does."""
        cells = {line: cell for line, cell in self._cells(self.id_column).items() if words(cell)}
        first_lines: dict[str, int] = {}
        for line in sorted(cells, key=lambda line: line not in self.likely):
            first = first_lines.setdefault(cells[line], line)
            if first != line and line in self.likely:
                message = f"`{cells[line]}` is also on line {first}. Keep one of the rows."
                raise self.sheet.error(line, message)
        return {line: cells[line] for line in sorted(first_lines.values())}

    def _cells(self, index: int | None) -> dict[int, str]:
        if index is None:
            return self.full_names
        return {line: _id(self.sheet.rows[line][index]) for line in self.rows}

    def _keys(self, index: int | None) -> Mapping[int, set[str]]:
        """An id such as `Participant 7` is also 7."""
        prefixes = [re.escape(site.id_prefix) for site in self.sites if site.id_prefix]
        if index is not None and index == self.roster.number_column:
            prefixes = [r"\D+(?=\d+$)"]
        prefix = re.compile(f"^({'|'.join(prefixes)})", re.I)
        cells = self._cells(index).items()
        return {line: {key(cell), key(prefix.sub("", cell))} for line, cell in cells}


def _may_be_team(upload: Upload) -> bool:
    return bool(upload.site and upload.site.names_teams)


def _id(cell: str) -> str:
    """A `#` before an id keeps a spreadsheet from taking it for a number."""
    return tidy(cell).removeprefix("#")


def _name_key(name: str) -> str:
    """The same for `Lee, Sam` and `Sam Lee`, and for `O'Neil` in a file's name."""
    return " ".join(sorted(map(squashed, name.replace(",", " ").split())))
