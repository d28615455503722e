"""What the launcher does to its folders between runs, when no program is alive to interfere."""

from __future__ import annotations

import os
import stat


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


def empty(folder: str, depth: int = 20) -> bool:
    """False if that is not easily done."""
    try:
        if not os.listdir(folder):
            return True
        with os.scandir(folder) as entries:
            for entry in entries:
                if not entry.is_dir(follow_symlinks=False):
                    os.unlink(entry.path)
                elif depth and empty(entry.path, depth - 1):
                    os.rmdir(entry.path)
                else:
                    return False
        return not os.listdir(folder)
    except OSError:
        return False


def copy_tree(source: str, target: str, owner: int | None) -> None:
    """Copy folders and regular files. A link that a compiler was made to leave is dropped."""
    for entry in os.scandir(source):
        copy = os.path.join(target, entry.name)
        mode = entry.stat(follow_symlinks=False).st_mode
        if stat.S_ISDIR(mode):
            os.mkdir(copy)
            copy_tree(entry.path, copy, owner)
        elif stat.S_ISREG(mode):
            with open(entry.path, "rb") as reader, open(copy, "wb") as writer:
                while chunk := reader.read(1 << 16):
                    writer.write(chunk)
        else:
            continue
        hand_over(copy, 0o755 if mode & stat.S_IXUSR else 0o644, owner)


def hand_over(path: str, mode: int, owner: int | None) -> None:
    os.chmod(path, mode)
    if owner is not None:
        os.chown(path, owner, owner)
