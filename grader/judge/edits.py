"""Noticing that a kata was edited after it was loaded, when its hash no longer describes it."""

from collections.abc import Iterable
from pathlib import Path

from grader.load.kata.data import edit_error
from grader.load.kata.listing import fingerprint


class EditGuard:
    """Raises KataError at an edit, even at one that has been undone since it was made."""

    def __init__(self, fingerprints: Iterable[tuple[Path, str]]) -> None:
        self._stamps = {}
        for path, loaded in fingerprints:
            self._stamps[path] = _stamp(path)
            if not self._stamps[path] or fingerprint(path) != loaded:
                raise edit_error(path)

    def require_unchanged(self) -> None:
        for path, stamp in self._stamps.items():
            if _stamp(path) != stamp:
                raise edit_error(path)


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns
