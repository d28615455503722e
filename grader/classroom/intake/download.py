"""What the names in a download say: whose each entry is, and when it was handed in."""

import contextlib
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from grader.classroom.course import Course
from grader.classroom.intake.sources import is_archive, is_source, visible
from grader.classroom.sites.site import Upload
from grader.classroom.sites.table import SITES
from grader.errors import UsageError
from grader.files import FILE, FOLDER, Tree, zip_tree
from grader.places import short
from grader.report.escaping import printable

MOST_FILES, MOST_MB = 200_000, 4096


@contextlib.contextmanager
def open_download(path: Path) -> Iterator[Tree]:
    if path.is_dir():
        yield Tree.on_disk(path)
    elif path.is_file():
        with path.open("rb") as file, zip_tree(file, short(path), MOST_FILES, MOST_MB) as tree:
            names = visible(tree)
            is_wrapped = len(names) == 1 and _is_wrapper(tree, names[0], path.stem)
            yield tree.under(names[0]) if is_wrapped else tree
    else:
        raise UsageError(f"There is no folder at {short(path)}, and no zip archive either.")


def find_uploads(download: Tree, course: Course, ours: Collection[str] = ()) -> Sequence[Upload]:
    """`ours` are the entries that the instructor put there."""
    uploads: Sequence[Upload] = [
        _from_site(download, entry) or _plain(download, entry, course)
        for entry in visible(download)
        if entry not in ours
    ]
    for site in SITES:
        if any(upload.site is site for upload in uploads):
            uploads = site.finish_download(uploads)
    return uploads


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
    return next(filter(None, (site.read_entry(entry, name, is_folder) for site in SITES)), None)


def _plain(download: Tree, entry: str, course: Course) -> Upload:
    """`s1_knight` may be a student, or s1's work on knight. A roster can tell."""
    name, is_folder = _readable(entry), _is_folder(download, entry)
    if not (is_folder or is_archive(name) or is_source(name, course.graded[0])):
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


def _is_folder(download: Tree, entry: str) -> bool:
    """A link that is not followed counts as what its name suggests."""
    kind = download.find(entry).kind
    return kind == FOLDER or (kind != FILE and not Path(entry).suffix)


def _readable(entry: str) -> str:
    """Sites put a narrow space before `PM`."""
    return printable(re.sub("[\xa0\u202f]", " ", unicodedata.normalize("NFC", entry)))
