"""Who is in the class: the roster's rows matched with the uploads, or else the uploads alone."""

import csv
import io
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from grader import cache
from grader.classroom.intake import Upload
from grader.errors import UsageError
from grader.places import short

ID_HEADING = re.compile(
    r"(?i)(\b|_|student|user|net)id\b|identifier|user_?name|login|^student$|학번"
)
NOT_A_STUDENT = re.compile(r"(?i)points possible|muted|manual posting.*")  # Canvas's own rows.
UNSAFE = re.compile(r'(?i)[<>:"/\\|?*\x00-\x1f]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)')


class Roster(NamedTuple):
    path: Path
    headings: list[str]
    rows: dict[int, list[str]]  # By their lines in the file, and as wide as the headings.


class Student(NamedTuple):
    name: str
    uploads: Sequence[Upload]
    line: int = 0  # In the roster.
    full_name: str = ""
    file_name: str = ""  # Safe and distinct on every file system.


def read_roster(path: Path) -> Roster:
    try:
        text = path.read_bytes().decode("utf-8-sig")
        if "\0" in text:
            raise UnicodeError
        rows = _rows(text, max(",;\t|", key=lambda mark: _regularity(_rows(text, mark))), True)
    except UnicodeError as error:
        advice = "In your spreadsheet, choose Save As and the type CSV UTF-8."
        raise UsageError(f"The roster {short(path)} is not UTF-8 text. {advice}") from error
    except csv.Error as error:
        advice = "Look for a stray quotation mark."
        raise UsageError(f"{short(path)} is not a CSV file: {error}. {advice}") from error
    # A title above the headings fills one cell.
    filled = {line: sum(bool(cell.strip()) for cell in row) for line, row in rows.items()}
    least = 2 if sum(count > 1 for count in filled.values()) > 1 else 1
    tops = [line for line in rows if filled[line] >= least]
    top = next((n for n in tops[:5] if any(map(_is_id, rows[n]))), tops[0] if tops else 0)
    width = max((len(row) for line, row in rows.items() if line >= top), default=0)
    padded = {n: row + [""] * (width - len(row)) for n, row in rows.items() if n >= top}
    if len(padded) < 2:
        raise UsageError(f"The roster {short(path)} needs a row of headings, then the students.")
    return Roster(path, padded.pop(top), padded)


def enrol(uploads: Sequence[Upload], roster: Roster | None) -> tuple[list[Student], list[Path]]:
    """The students, and the uploads that belong to none of them."""
    if roster:
        students = _match(uploads, roster)
    else:
        owned = defaultdict(list)
        for upload in uploads:
            owned[upload.student].append(upload)
        students = [Student(name, own) for name, own in owned.items() if name]
    taken = {upload.path for student in students for upload in student.uploads}
    alike = Counter(student.name.casefold() for student in students)
    named = [s._replace(file_name=_file_name(s.name, alike[s.name.casefold()])) for s in students]
    return named, [upload.path for upload in uploads if upload.path not in taken]


def _match(uploads: Sequence[Upload], roster: Roster) -> list[Student]:
    people = {n: row for n, row in roster.rows.items() if not _is_canvas_row(row)}
    full_names = {line: _full_name(roster.headings, row) for line, row in people.items()}
    ids = _id_column(roster, people, full_names, {_key(n) for each in uploads for n in each.ids})
    lines: dict[str, int] = {}
    for line, name in ids.items():
        name = name or f"line {line} of the roster"
        if people[first := lines.setdefault(name, line)] != people[line]:
            place = f"{short(roster.path)}:{line}"
            raise UsageError(f"{place}: `{name}` is also on line {first}. Keep one of the rows.")
    alike = Counter(map(_key, lines))
    loosely = {_key(name): name for name in lines if alike[_key(name)] == 1}
    owned = defaultdict(list)
    for upload in uploads:
        owners = (name if name in lines else loosely.get(_key(name)) for name in upload.ids)
        owned[next(filter(None, owners), "")].append(upload)
    return [Student(name, owned[name], line, full_names[line]) for name, line in lines.items()]


def _id_column(
    roster: Roster, people: dict[int, list[str]], full_names: dict[int, str], wanted: set[str]
) -> dict[int, str]:
    """The column that names the most uploads. One for all: two kinds of id may share a number."""
    columns = [
        (heading, {line: _tidy(row[index]) for line, row in people.items()})
        for index, heading in enumerate(roster.headings)
    ]

    def merit(column: tuple[str, dict[int, str]]) -> tuple[int, bool, bool]:
        heading, cells = column
        # Under another heading, a short number is more likely a mark than an id.
        usable = (c for c in cells.values() if _is_id(heading) or not re.fullmatch(r"\d{,3}", c))
        return len(wanted & set(map(_key, usable))), _key(heading) == "id", _is_id(heading)

    heading, cells = max([*columns, ("", full_names)], key=merit)
    if heading and _key(heading) in wanted and not _is_id(heading):
        advice = "Add a row of headings above it, with `id` over the students' ids."
        raise UsageError(f"The roster {short(roster.path)} starts with `{heading}`. {advice}")
    return cells


def _full_name(headings: list[str], row: list[str]) -> str:
    cells = {re.sub(r"[\W_]", "", _key(h)): cell for h, cell in zip(headings, row, strict=True)}
    parts = " ".join(cells.get(heading, "") for heading in ("firstname", "lastname", "surname"))
    whole = (cells.get(heading) for heading in ("fullname", "name", "student", "이름"))
    return _tidy(parts) or _tidy(next(filter(None, whole), ""))


def _rows(text: str, delimiter: str, strict: bool = False) -> dict[int, list[str]]:
    """Unless `strict`, a quotation mark that is never closed swallows the rows after it."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    numbered = ((reader.line_num, row) for row in reader)
    return {line: row for line, row in numbered if re.search(r"[^\s,;]", "".join(row))}


def _regularity(rows: dict[int, list[str]]) -> tuple[int, int]:
    widths = Counter(len(row) for row in rows.values() if len(row) > 1)
    return widths.total(), max(widths, key=widths.__getitem__, default=0)


def _is_canvas_row(row: list[str]) -> bool:
    return bool(NOT_A_STUDENT.fullmatch(next(filter(None, map(_tidy, row)))))


def _is_id(heading: str) -> bool:
    return bool(ID_HEADING.search(_tidy(heading)))


def _tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell).split())


def _key(name: str) -> str:
    """Spreadsheets drop leading zeros, and people mind neither case nor an address's domain."""
    return re.sub(r"^'?0*(\d+)(\.0+)?$|(?<=.)@.*", r"\1", _tidy(name).casefold())


def _file_name(name: str, alike: int) -> str:
    safe = UNSAFE.sub("_", name).encode()[:120].decode(errors="ignore")
    return name if safe == name and alike == 1 else f"{safe}~{cache.digest(name)[:8]}"
