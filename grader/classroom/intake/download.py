"""What the names in a download say: whose each entry is, and when it was handed in."""

import contextlib
import itertools
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from grader.classroom.course import Course
from grader.classroom.sheets.times import read_time
from grader.errors import UsageError
from grader.files import FILE, FOLDER, Tree, zip_tree
from grader.load.kata.kata import Kata
from grader.places import short
from grader.report.escaping import printable

CANVAS, MOODLE, BLACKBOARD, BRIGHTSPACE = "Canvas", "Moodle", "Blackboard", "Brightspace"
CANVAS_NAME = re.compile(
    r"(?P<prefix>(?:(?P<early>LATE_)?(?P<anonymous>anon_(?:\d{5}|(?!\d+_)[^\W_]+))"
    r"|(?P<person>.*?)_(?P<late>(?i:late)_)?(?P<number>\d+))_)"
    r"(?:(?P<serial>\d+)_(?P<file>.+)|(?P<page>(?:text|link)\.html))"
)
MOODLE_NAME = re.compile(r"((.+?)(?:_(\d+))?)_assignsubmission_file_?(.*)")
# The word before the time is `attempt`, in the site's language.
BLACKBOARD_NAME = re.compile(r"(.+?_.+?)_[^\W\d_]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)")
BRIGHTSPACE_NAME = re.compile(r"(\d+)-\d+ ?- (.+?) ?- ([^-]*?\b\d{4}\b[^-]*?)(?: - (.+))?")
LITTER = ("__MACOSX", "Thumbs.db", "desktop.ini")
MOST_FILES, MOST_MB = 200_000, 4096


class Upload(NamedTuple):
    """A file or a folder that a student handed in."""

    entry: str  # Its name in the download.
    student: str = ""  # Without a roster. Empty if it is plainly nobody's work.
    # What a roster may call the student, each with what is then left of the name to name a kata.
    ids: Mapping[str, str] = {}
    label: str = ""  # The part of its name that may name a kata.
    name: str = ""  # A file's name before the site changed it. A folder has none.
    site: str = ""
    person: str = ""  # A full name, or a team's.
    number: str = ""  # The site's own, for that person or team.
    serial: int = 0  # Greater for a later file.
    time: datetime | None = None
    late: bool | None = None  # If the site says.
    reply: str = ""  # The name under which the site takes feedback back.


@contextlib.contextmanager
def opened(path: Path) -> Iterator[Tree]:
    if path.is_dir():
        yield Tree.on_disk(path)
    elif path.is_file():
        with path.open("rb") as file, zip_tree(file, short(path), MOST_FILES, MOST_MB) as tree:
            names = visible(tree)
            is_wrapped = len(names) == 1 and _is_wrapper(tree, names[0], path.stem)
            yield tree.under(names[0]) if is_wrapped else tree
    else:
        raise UsageError(f"There is no folder at {short(path)}, and no zip archive either.")


def find_uploads(download: Tree, course: Course, ours: Collection[str] = ()) -> list[Upload]:
    """`ours` are the entries that the instructor put there."""
    entries = [entry for entry in visible(download) if entry not in ours]
    uploads = [_from_site(download, each) or _plain(download, each, course) for each in entries]
    if any(upload.site == BRIGHTSPACE for upload in uploads):
        uploads = [upload for upload in uploads if upload.entry != "index.html"]
    return _without_title(uploads)


def visible(tree: Tree) -> list[str]:
    return [name for name in tree.names() if name[0] != "." and name not in LITTER]


def is_archive(name: str) -> bool:
    return name.lower().endswith((".zip", ".rar", ".7z", ".tar", ".gz", ".tgz"))


def is_source(name: str, kata: Kata) -> bool:
    """Also with the ending that Notepad adds, so that the student is told of it."""
    return Path(name.removesuffix(".txt")).suffix.lower() in kata.languages.endings


def _is_wrapper(tree: Tree, name: str, archive: str) -> bool:
    """Zipping a folder puts it round the download. A class of one looks much the same."""
    if tree.find(name).kind != FOLDER or _from_site(tree, name):
        return False
    inside = tree.under(name)
    names = visible(inside)
    is_a_class = len(names) > 1 and "main" not in (Path(each).stem.lower() for each in names)
    return name == archive or is_a_class or any(_from_site(inside, each) for each in names)


def _from_site(download: Tree, entry: str) -> Upload | None:
    name, is_folder = _readable(entry), _is_folder(download, entry)
    if moodle := MOODLE_NAME.fullmatch(name):
        student, person, number, file = moodle.groups("")
        home = entry if is_folder else f"{student}_assignsubmission_file_"
        file = "" if is_folder else file
        upload = Upload(entry, student, {}, file, file, MOODLE, person, number)
        return upload._replace(reply=f"{home}/feedback.md")
    if (brightspace := BRIGHTSPACE_NAME.fullmatch(name)) and (is_folder or brightspace[4]):
        number, person, when, file = brightspace.groups("")
        file = "" if is_folder else file
        upload = Upload(entry, f"{person}_{number}", {}, file, file, BRIGHTSPACE, person, number)
        return upload._replace(time=read_time(when))
    if is_folder:
        return None
    if blackboard := BLACKBOARD_NAME.fullmatch(name):
        head, when, file = blackboard.groups("receipt.txt")
        return Upload(entry, head, {}, file, file, BLACKBOARD, time=read_time(when))
    if canvas := CANVAS_NAME.fullmatch(name):
        student = canvas["anonymous"] or f"{canvas['person']}_{canvas['number']}"
        file, serial = canvas["file"] or canvas["page"], int(canvas["serial"] or 0)
        ids = {Path(name).stem: "", canvas["anonymous"] or canvas["number"]: file}
        return Upload(entry, student, ids, file, file, CANVAS, serial=serial)._replace(
            late=bool(canvas["early"] or canvas["late"]),
            reply=f"{canvas['prefix']}{serial}_feedback.md" if serial else "",
        )
    return None


def _plain(download: Tree, entry: str, course: Course) -> Upload:
    """`s1_knight` may be a student, or s1's work on knight. A roster can tell."""
    name, is_folder = _readable(entry), _is_folder(download, entry)
    is_work = is_folder or is_archive(name) or is_source(name, course.graded[0])
    if not is_work or "_assignsubmission_" in name:
        return Upload(entry)
    stem = name if is_folder else re.sub(r"(\.tar)?\.[^.]*$", "", name.removesuffix(".txt"))
    kata = f"(?P<kata>{course.pattern})"
    shapes = (rf"(?P<id>.+?)[-_ ]+{kata}", rf"{kata}[-_ ]+(?P<id>.+)")
    readings = filter(None, (re.fullmatch(shape, stem, re.I) for shape in shapes))
    split = {each["id"]: each["kata"] for each in readings}
    if is_folder:
        return Upload(entry, name, {stem: "", **split})
    student, label = next(iter(split.items()), (stem, name))
    return Upload(entry, student, {stem: "", **split}, label, name)


def _without_title(uploads: Sequence[Upload]) -> list[Upload]:
    """Blackboard joins the assignment's title and the user name with `_`, which both may hold."""
    heads = {each.student for each in uploads if each.site == BLACKBOARD}
    columns = zip(*(head.split("_")[:-1] for head in heads), strict=False)
    shared = list(itertools.takewhile(lambda parts: len(set(parts)) == 1, columns))

    def named(upload: Upload) -> Upload:
        parts = upload.student.split("_")
        names = ["_".join(parts[start:]) for start in range(1, max(len(shared), 1) + 1)]
        return upload._replace(student=names[-1], ids=dict.fromkeys(names, upload.label))

    return [named(each) if each.site == BLACKBOARD else each for each in uploads]


def _is_folder(download: Tree, entry: str) -> bool:
    """A link that is not followed counts as what its name suggests."""
    kind = download.find(entry).kind
    return kind == FOLDER or (kind != FILE and not Path(entry).suffix)


def _readable(entry: str) -> str:
    """Sites put a narrow space before `PM`."""
    return printable(re.sub("[\xa0\u202f]", " ", unicodedata.normalize("NFC", entry)))
