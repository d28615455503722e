"""The one way to read a folder, an archive or a git tree that nobody has vouched for.

A link is followed only while it stays inside the tree, and nothing is ever unpacked to disk.
"""

import contextlib
import functools
import io
import os
import stat
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path, PurePath
from typing import IO, Any, NamedTuple

from grader.errors import SubmissionError
from grader.messages import N_, _
from grader.places import short

FILE, FOLDER, LINK = "file", "folder", "link"
BROKEN_LINK, SUBMODULE, SPECIAL = "broken link", "submodule", "special"
# What to say of each kind of item, where another kind is needed.
UNWANTED = {
    FILE: N_("{path} is not a folder. Put the work itself there."),
    FOLDER: N_("{path} is not a file. Put the work itself there."),
    LINK: N_("{path} is a link. Put the work itself there."),
    BROKEN_LINK: N_("{path} is a link out of the submission. Put the work itself there."),
    SUBMODULE: N_("{path} is a submodule. Put the work itself there."),
    SPECIAL: N_("{path} is not an ordinary file. Put the work itself there."),
}
MOST_LINKS = 40  # In one path. More is a loop.


class Item(NamedTuple):
    """What stands at one name. A link's content is its target."""

    kind: str
    size: int = 0
    open: Callable[[], IO[bytes]] = io.BytesIO
    children: Callable[[], Mapping[str, "Item"]] = dict

    def read(self, most: int = -1) -> bytes:
        with self.open() as file:
            return file.read(most)


NOWHERE = Item(BROKEN_LINK)


class Tree:
    """Names are paths from its top, with `/` between folders. Messages call it `label`."""

    def __init__(self, label: str, top: Item) -> None:
        self.label = label
        self._children = functools.cache(lambda folder: folder.children())
        self._top = top

    @classmethod
    def on_disk(cls, folder: Path) -> "Tree":
        return cls(short(folder), disk_item(folder.resolve()))

    @classmethod
    def of(cls, label: str, items: Mapping[str, Item]) -> "Tree":
        """Archives and git can store names that no folder could hold. Those are refused."""
        top: dict[str, Any] = {}
        for name, item in items.items():
            *parents, last = parts = name.split("/")
            folder: Any = top
            for part in parents:
                folder = folder.setdefault(part, {}) if isinstance(folder, dict) else None
            if not (isinstance(folder, dict) and last not in folder and all(map(_is_name, parts))):
                message = _("No file can be called {name} on this machine. Rename it.", name=name)
                raise SubmissionError(message)
            folder[last] = item
        return cls(label, _folder_item(top))

    def place(self, name: str) -> str:
        return str(PurePath(self.label, name))

    def find(self, name: str) -> Item:
        """What the name leads to: NOWHERE if that is outside the tree, or nothing."""
        trail, links, pending = [self._top], 0, name.split("/")
        while pending and trail and links <= MOST_LINKS:
            part = pending.pop(0)
            if part == "..":
                trail.pop()
            elif part not in ("", "."):
                trail.append(self._children(trail[-1]).get(part, NOWHERE))
                if trail[-1].kind == LINK:
                    target = os.fsdecode(trail.pop().read(4096))
                    if target.startswith("/"):
                        return NOWHERE
                    pending[:0], links = target.split("/"), links + 1
        return trail[-1] if trail and links <= MOST_LINKS else NOWHERE

    def require(self, name: str, kind: str) -> Item:
        if (item := self.find(name)).kind != kind:
            raise SubmissionError(_(UNWANTED[item.kind], path=self.place(name)))
        return item

    def under(self, name: str) -> "Tree":
        """A folder as a tree of its own, which its links cannot leave."""
        return Tree(self.place(name), self.require(name, FOLDER))

    def names(self, folder: str = "") -> list[str]:
        return sorted(self._children(self.find(folder)))

    def walk(self, wanted: Callable[[str], bool], most: int) -> dict[str, Item]:
        """All but the folders, by name. `wanted` is asked about each name on the way."""
        found, seen, pending = {}, 0, [("", [self._top])]
        while pending:
            folder, above = pending.pop()
            for name in filter(wanted, (folder + each for each in self.names(folder))):
                if (seen := seen + 1) > most:
                    message = _(
                        "{path} holds more than the limit of {files} files. "
                        "Keep only what is needed there.",
                        path=self.label,
                        files=f"{most:,}",
                    )
                    raise SubmissionError(message)
                if (item := self.find(name)).kind == FOLDER and item not in above:
                    pending.append((f"{name}/", [*above, item]))
                else:
                    found[name] = NOWHERE if item.kind == FOLDER else item
        return dict(sorted(found.items()))


def disk_item(path: Path) -> Item:
    """`path` has no link above its last part."""
    status = path.lstat()
    if stat.S_ISLNK(status.st_mode):
        target = PurePath(os.path.relpath(os.path.realpath(path), path.parent)).as_posix()
        return Item(LINK, open=lambda: io.BytesIO(os.fsencode(target)))
    if stat.S_ISDIR(status.st_mode):
        return Item(FOLDER, children=lambda: _disk_children(path))
    if stat.S_ISREG(status.st_mode):
        return Item(FILE, status.st_size, lambda: path.open("rb"))
    return Item(SPECIAL)


@contextlib.contextmanager
def zip_tree(
    archive: IO[bytes], label: str, most_files: int, most_mb: int, strict: bool = False
) -> Iterator[Tree]:
    """`strict` allows only the usual compression, as no other is unpacked in bounded memory."""
    import zipfile

    def name_of(member: zipfile.ZipInfo) -> str:
        name = member.filename
        if not member.flag_bits & 0x800:  # macOS and Canvas write UTF-8 without saying so.
            name = name.encode("cp437", "replace").decode(errors="surrogateescape")
        return name.replace("\\", "/").removeprefix("./")

    with contextlib.ExitStack() as stack:
        try:
            opened = stack.enter_context(zipfile.ZipFile(archive))
            members = [member for member in opened.infolist() if not name_of(member).endswith("/")]
            if len(members) > most_files or sum(m.file_size for m in members) > most_mb << 20:
                limits = {"megabytes": f"{most_mb:,}", "files": f"{most_files:,}"}
                raise ValueError(
                    _("it passes the limit of {megabytes} MB or {files} files", **limits)
                )
            if strict and any(member.compress_type > zipfile.ZIP_DEFLATED for member in members):
                raise ValueError(_("it is compressed in an unusual way"))
            if damaged := opened.testzip():
                raise ValueError(_("{name} is damaged", name=damaged))
        except Exception as error:  # Each way of compressing has errors of its own.
            message = _("{path} is not a readable zip archive ({why}).", path=label, why=error)
            raise SubmissionError(message) from error
        items = {
            name_of(member): Item(
                LINK if stat.S_ISLNK(member.external_attr >> 16) else FILE,
                member.file_size,
                functools.partial(opened.open, member),
            )
            for member in members
        }
        yield Tree.of(label, items)


def _disk_children(folder: Path) -> dict[str, Item]:
    children = {}
    for path in folder.iterdir():
        with contextlib.suppress(FileNotFoundError):  # Editors' temporary files come and go.
            children[path.name] = disk_item(path)
    return children


def _folder_item(entries: dict[str, Any]) -> Item:
    def children() -> dict[str, Item]:
        return {n: e if isinstance(e, Item) else _folder_item(e) for n, e in entries.items()}

    return Item(FOLDER, children=children)


def _is_name(part: str) -> bool:
    return part not in ("", "..") and PurePath(part).name == part and len(os.fsencode(part)) < 256
