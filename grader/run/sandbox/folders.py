"""What the launcher does to its folders between runs, when no program is alive to interfere."""

from __future__ import annotations

import os
import stat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

LONG_AGO = 10**9, 10**9  # A file's times, so that a change within one tick of the clock shows.


class WorkingFolder:
    """Each run starts in a copy of the program's folder, as it would if it were run by hand.

    Names that begin with a dot are the grader's, and are left out unless the run names them. A file
    that a run has not touched is not copied again.
    """

    def __init__(self, path: str, program: str, owner: int | None) -> None:
        self.path, self.program, self.owner = path, program, owner
        self.copies: dict[str, object] = {}  # How each file was when it had been copied.

    def fill(self, words: list[str]) -> None:
        """`words` are the run's command and the values of its environment."""
        text = " ".join(words).replace(f"{self.program}/.", "")
        for entry in os.scandir(self.program):
            is_wanted = not entry.name.startswith(".") or entry.name in text
            if is_wanted and entry.name not in self.copies:
                copy(entry, self.path, self.owner)
                if entry.is_file(follow_symlinks=False):
                    os.utime(os.path.join(self.path, entry.name), LONG_AGO)
                    self.copies[entry.name] = self._state(entry.name)

    def clear(self, everything: bool = False) -> bool:
        """Removes all that a run has left or changed. False if that is not easily done."""
        copies = {} if everything else self.copies
        self.copies = {name: was for name, was in copies.items() if self._state(name) == was}
        return empty(self.path, keep=self.copies)

    def _state(self, name: str) -> object:
        try:
            file = os.lstat(os.path.join(self.path, name))
        except OSError:
            return None
        return file.st_ino, file.st_mode, file.st_size, file.st_mtime_ns, file.st_ctime_ns


def place(files: dict[str, bytes], folder: str, owner: int | None) -> None:
    """They are the program's own, to change or delete."""
    for name, content in files.items():
        *parents, last = name.split("/")
        path = folder
        for parent in parents:
            path = os.path.join(path, parent)
            if not os.path.isdir(path):
                os.mkdir(path)
                hand_over(path, 0o755, owner)
        with open(os.path.join(path, last), "wb") as file:
            file.write(content)
        hand_over(file.name, 0o644, owner)


def collect(folder: str, name: str, most: int) -> tuple[str, bytes]:
    """What is at `name`, and a file's content up to one byte past `most`. No link is followed."""
    path = folder
    try:
        for part in name.split("/"):
            path = os.path.join(path, part)
            mode = os.lstat(path).st_mode
            if stat.S_ISLNK(mode):
                return "link", b""
        if not stat.S_ISREG(mode):
            return "folder" if stat.S_ISDIR(mode) else "unreadable", b""
        with open(path, "rb") as file:
            return "file", file.read(min(most + 1, os.path.getsize(path)))
    except (FileNotFoundError, NotADirectoryError):
        return "missing", b""
    except OSError:
        return "unreadable", b""


def empty(folder: str, depth: int = 20, keep: Container[str] = ()) -> bool:
    """False if that is not easily done. `keep` holds names that stay."""
    try:
        with os.scandir(folder) as entries:
            return all(entry.name in keep or remove(entry, depth) for entry in entries)
    except OSError:
        return False


def remove(entry: os.DirEntry[str], depth: int = 20) -> bool:
    try:
        if not entry.is_dir(follow_symlinks=False):
            os.unlink(entry.path)
        elif depth and empty(entry.path, depth - 1):
            os.rmdir(entry.path)
        else:
            return False
    except OSError:
        return False
    return True


def copy_tree(source: str, target: str, owner: int | None) -> None:
    for entry in os.scandir(source):
        copy(entry, target, owner)


def copy(entry: os.DirEntry[str], folder: str, owner: int | None) -> None:
    """Copy a folder or a regular file. A link that a compiler was made to leave is dropped."""
    target = os.path.join(folder, entry.name)
    mode = entry.stat(follow_symlinks=False).st_mode
    if stat.S_ISDIR(mode):
        os.mkdir(target)
        copy_tree(entry.path, target, owner)
    elif stat.S_ISREG(mode):
        with open(entry.path, "rb") as reader, open(target, "wb") as writer:
            while chunk := reader.read(1 << 16):
                writer.write(chunk)
    else:
        return
    hand_over(target, 0o755 if mode & stat.S_IXUSR else 0o644, owner)


def hand_over(path: str, mode: int, owner: int | None) -> None:
    os.chmod(path, mode)
    if owner is not None:
        os.chown(path, owner, owner)
