"""A bounded store of work that need not be repeated. Losing it only ever costs time.

An entry is a JSON file or a folder, named by a hash of all that it depends on. Entries appear
and disappear by renaming, so concurrent graders never see half of one. Each holds a
checksum, and one that fails it is as good as absent.
"""

import contextlib
import functools
import hashlib
import json
import os
import shutil
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar, cast

from grader.places import PACKAGE, appearing, cache_folder, remove, write_atomically

T = TypeVar("T")
LIMIT_BYTES = 512 << 20
PRUNE_EVERY_SECONDS = 60
CHECKSUM = ".checksum"  # The file that a folder's is kept in.


def digest(*things: object) -> str:
    """A hash of plain values: text, bytes, numbers and containers of them."""
    return hashlib.sha256(ascii(things).encode()).hexdigest()[:32]


def recall(key: object) -> Any:
    """The value stored under `key`, or None."""
    path = _entry(key)
    try:
        os.utime(path)
        checksum, _, content = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    return json.loads(content) if checksum == _checksum(path, [content]) else None


def store(key: object, value: object) -> None:
    with contextlib.suppress(OSError):
        _make_room()
        path, content = _entry(key), json.dumps(value).encode()
        if path.is_dir():
            remove(path)
        write_atomically(path, [_checksum(path, [content]), b"\n", content])


def remember(key: object, compute: Callable[[], T]) -> T:
    """What `compute` returns, which must be JSON data other than None."""
    value = recall(key)
    if value is None:
        value = compute()
        store(key, value)
    return cast(T, value)


def recall_folder(key: object, target: Path) -> bool:
    """Copy a stored folder to `target`, which must not exist. False if there is none."""
    entry = _entry(key)
    with contextlib.suppress(OSError):
        os.utime(entry)
        shutil.copytree(entry, target)
        checksum = (target / CHECKSUM).read_bytes()
        (target / CHECKSUM).unlink()
        if checksum == _checksum(entry, _contents(target)):
            return True
    remove(target)
    remove(entry)  # To make way for a sound one.
    return False


def store_folder(key: object, source: Path) -> None:
    with contextlib.suppress(OSError):  # Another grader may have stored it first.
        _make_room()
        entry = _entry(key)
        with appearing(entry) as partial:
            shutil.copytree(source, partial)
            (partial / CHECKSUM).write_bytes(_checksum(entry, _contents(source)))


def prune(limit: int = LIMIT_BYTES) -> None:
    """Remove the entries that were used longest ago until the rest fit in `limit` bytes."""
    entries = []
    for each in os.scandir(_folder()):
        with contextlib.suppress(OSError):
            entries.append((each.stat().st_mtime, _size(each), each.path))
    for _, size, path in sorted(entries, reverse=True):
        limit -= size
        if limit < 0:
            entry = Path(path)
            with contextlib.suppress(OSError):
                remove(entry.rename(entry.with_suffix(".pruned")))  # Readers never see half of it.


def _size(entry: os.DirEntry[str]) -> int:
    inside = list(os.scandir(entry)) if entry.is_dir(follow_symlinks=False) else []
    return max(entry.stat().st_size, 4096) + sum(map(_size, inside))


def _checksum(entry: Path, pieces: Iterable[bytes]) -> bytes:
    running = zlib.crc32(entry.name.encode())
    for piece in pieces:
        running = zlib.crc32(piece, running)
    return b"%08x" % running


def _contents(folder: Path) -> Iterator[bytes]:
    for path in sorted(folder.rglob("*")):
        yield os.fsencode(path.relative_to(folder))
        if path.is_file():
            yield path.read_bytes()


def _make_room() -> None:
    stamp = _folder() / "last-pruned"
    if not stamp.exists() or time.time() - stamp.stat().st_mtime > PRUNE_EVERY_SECONDS:
        cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        _folder().mkdir(mode=0o700, exist_ok=True)
        stamp.touch()
        prune()


def _folder() -> Path:
    return cache_folder() / "kata-entries"


def _entry(key: object) -> Path:
    return _folder() / digest(_grader_version(), key)


@functools.cache
def _grader_version() -> str:
    """Changes with the code that fills the cache, so an update never reads stale entries."""
    stages = ("kit", "load", "run", "judge", "kinds", "explain")
    stamps = []
    for stage in stages:
        for folder, _, names in os.walk(PACKAGE / stage):
            statuses = (os.stat(f"{folder}/{name}") for name in names if name.endswith(".py"))
            stamps += [(each.st_size, each.st_mtime) for each in statuses]
    return digest(sorted(stamps))
