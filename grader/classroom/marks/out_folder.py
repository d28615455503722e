"""The --out folder: one run at a time, and nothing replaced that this command did not write."""

import contextlib
import hashlib
import json
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

from grader.errors import UsageError
from grader.places import appearing, remove, short, write_atomically
from grader.report.json import pieces as json_pieces

FILES = ("gradebook.csv", "changes.csv", "upload.csv", "mail.csv", "similar.csv", "feedback.zip")
FOLDERS = ("results", "feedback", "state", "marking", "kept")


class OutFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.kept: list[str] = []  # What this run has moved to `kept_in`.
        self.kept_in = path / "kept"
        self._keeping = threading.Lock()
        self._log = path / "state" / "written"
        self._written = set(self._log.read_bytes().split() if self._log.exists() else ())

    def katas(self) -> list[str]:
        return katas_in(self.path)

    def write(self, name: str, pieces: Iterable[bytes]) -> None:
        with appearing(self.path / name) as partial:
            with partial.open("wb") as file:
                file.writelines(pieces)
            new = _fingerprint(name, partial)
            if new not in self._written:  # Before it appears, in case the run is killed.
                with self._log.open("ab") as log:
                    log.write(b"\n" + new)
                self._written.add(new)
            self._keep_if_edited(name)

    def retire(self, name: str) -> None:
        """Take away a file that would now be out of date."""
        self._keep_if_edited(name)
        (self.path / name).unlink(missing_ok=True)

    def keep(self, name: str) -> None:
        """Move a file, if it is there, to this run's folder under kept/."""
        with self._keeping:
            if (self.path / name).exists():
                if not self.kept:
                    self.kept_in.mkdir(exist_ok=True)
                    stamp = time.strftime("%Y-%m-%d-%H%M-")
                    self.kept_in = Path(tempfile.mkdtemp(prefix=stamp, dir=self.kept_in))
                (self.kept_in / name).parent.mkdir(parents=True, exist_ok=True)
                (self.path / name).rename(self.kept_in / name)
                self.kept.append(name)

    def store(self, name: str, data: dict[str, Any]) -> None:
        """JSON with a checksum, by which `recall` knows that it is whole."""
        text = json_pieces({**data, "check": _checksum(data)})  # A large class's is megabytes.
        write_atomically(self.path / name, map(str.encode, text))

    def recall(self, name: str) -> dict[str, Any] | None:
        with contextlib.suppress(OSError, ValueError, RecursionError):
            data = json.loads((self.path / name).read_bytes())
            if isinstance(data, dict) and data.pop("check", "") == _checksum(data):
                return data
        return None

    def _keep_if_edited(self, name: str) -> None:
        path = self.path / name
        if not (path.is_file() and _fingerprint(name, path) in self._written):
            self.keep(name)


def katas_in(path: Path) -> list[str]:
    """Those that earlier runs graded into this folder."""
    return sorted(file.stem for file in path.glob("state/*.json"))


@contextlib.contextmanager
def locked(path: Path) -> Iterator[OutFolder]:
    """For a run of `class`. It refuses another run, and waits for `mark` to finish writing."""
    with contextlib.ExitStack() as stack:
        try:
            stack.enter_context(lock(path, "lock", wait=False))
        except BlockingIOError as error:
            advice = "Wait for it, end it, or choose another --out."
            raise UsageError(f"Another run is writing to {short(path)}. {advice}") from error
        yield stack.enter_context(writing(path))


@contextlib.contextmanager
def writing(path: Path) -> Iterator[OutFolder]:
    """Waits until nobody else is writing results or outputs."""
    with lock(path, "outputs.lock"):
        for folder in ("", "feedback/", "state/", "results/*/"):
            for unfinished in path.glob(f"{folder}.{'[0-9a-f]' * 16}.partial"):
                remove(unfinished)
        yield OutFolder(path)


@contextlib.contextmanager
def lock(out: Path, name: str, wait: bool = True) -> Iterator[None]:
    """The system lets go of it when the process ends, however it ends."""
    (out / "state").mkdir(parents=True, exist_ok=True)
    with (out / "state" / name).open("ab") as file:
        while not _takes_lock(file):
            if not wait:
                raise BlockingIOError(name)
            time.sleep(0.02)
        yield


def _takes_lock(file: IO[bytes]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def _fingerprint(name: str, file: Path) -> bytes:
    digest = hashlib.sha256(ascii(name).encode())
    with file.open("rb") as content:
        while piece := content.read(1 << 20):
            digest.update(piece)
    return digest.hexdigest()[:24].encode()


def _checksum(data: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]
