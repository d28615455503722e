"""Where things are: the shipped katas, the user's repository and the cache."""

import contextlib
import functools
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries katas/ and its neighbours inside the package; a checkout keeps them beside it.
SHIPPED = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent


def workspace() -> Path:
    """The folder that holds, or will hold, the user's submissions/."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        if (folder / "katas").is_dir() and (folder / "noxfile.py").is_file():
            return folder
        if folder.name == "submissions":
            return folder.parent
    return here


def cache_folder() -> Path:
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    usual = os.path.join(base or os.path.expanduser("~/.cache"), "kata-grader")
    return _resolved(os.path.abspath(os.environ.get("KATA_CACHE") or usual))


@functools.cache
def _resolved(path: str) -> Path:
    return Path(path).resolve()


def short(path: Path) -> str:
    """A path as the user would type it from the current folder."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


@contextlib.contextmanager
def appearing(path: Path) -> Iterator[Path]:
    """Yields a spare name to write a file or folder at, which becomes `path` if all goes well.

    Readers see the old content or the new, even when the writer is killed.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.urandom(8).hex()}.partial")
    try:
        yield partial
        partial.replace(path)
    except BaseException:
        remove(partial)
        raise


def write_atomically(path: Path, content: bytes | Iterable[bytes]) -> None:
    with appearing(path) as partial, partial.open("wb") as file:
        file.writelines([content] if isinstance(content, bytes) else content)


def remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    with contextlib.suppress(OSError):
        path.unlink()
