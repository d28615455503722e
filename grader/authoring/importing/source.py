"""The files of a package, whether it is a folder or an archive."""

import contextlib
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from grader.errors import SubmissionError, UsageError
from grader.files import FILE, FOLDER, Item, Tree, disk_item, zip_tree
from grader.text import decode

MAX_FILES = 100_000
MAX_UNPACKED_MB = 8 << 10
MAX_ALIASES = 20
DOTTED = (".timelimit", ".meta", ".docs", ".exercism", ".github")
INSTALLED = ("__pycache__", "node_modules", "venv")


class CannotImport(UsageError):
    """Why the source cannot become a kata. Its text ends a sentence."""


class Source(NamedTuple):
    name: str
    files: dict[str, Item]  # By their paths in the package, with `/` between folders.
    skipped: list[str]  # Links that lead out or nowhere, and what is neither file nor folder.
    constants: Mapping[str, str] = {}

    def under(self, folder: str) -> list[str]:
        return [name for name in self.files if f"{name}/".startswith(f"{folder}/")]

    def children(self, folder: str) -> list[str]:
        depth = folder.count("/") + 2
        return sorted({"/".join(name.split("/")[:depth]) for name in self.under(folder)})

    def read(self, name: str) -> bytes:
        """With `{{constants}}` filled in, so never for test data."""
        content = self.files[name].read() if name in self.files else b""
        for key, value in self.constants.items():
            content = content.replace(f"{{{{{key}}}}}".encode(), value.encode())
        return content

    def text(self, name: str) -> str:
        try:
            return re.sub(r"\r\n?", "\n", decode(self.read(name), "strict"))
        except UnicodeDecodeError as error:
            raise UsageError(f"{name} is not UTF-8 text. Save it as UTF-8.") from error

    def settings(self, name: str) -> dict[str, Any]:
        """Text as typed. Unlike a kata's YAML, a key may come twice, as contest tools allow."""
        text = self.text(name)
        try:
            if sum(isinstance(each, yaml.AliasToken) for each in yaml.scan(text)) > MAX_ALIASES:
                raise CannotImport(f"{name} passes the limit of {MAX_ALIASES} YAML aliases")
            found = yaml.load(text, yaml.BaseLoader) or {}
        except (yaml.YAMLError, RecursionError, ValueError) as error:
            mark = getattr(error, "problem_mark", None)
            line = mark.line + 1 if mark else 1
            raise CannotImport(f"{name}:{line} is not valid YAML") from error
        if not isinstance(found, dict):
            raise CannotImport(f"{name} needs `key: value` lines")
        return {key: value for key, value in found.items() if value not in ("", "null", "~")}

    def group_settings(self, folder: str) -> dict[str, Any]:
        return self.settings(f"{folder}/testdata.yaml") | self.settings(f"{folder}/test_group.yaml")

    def copy(self, name: str, target: Path, fill: bool = False) -> Path:
        """A file or a folder, with files in place of its links."""
        for each in self.under(name):
            path = Path(f"{target}{each.removeprefix(name)}")
            path.parent.mkdir(parents=True, exist_ok=True)
            if fill:
                path.write_bytes(self.read(each))
            else:
                with self.files[each].open() as source, path.open("wb") as copy:
                    shutil.copyfileobj(source, copy)
        return target


def words(value: Any) -> tuple[str, ...]:
    """The legacy format has strings to split where 2025-09 has lists."""
    if isinstance(value, list):
        return tuple(word for item in value for word in words(item))
    return words(value.get("flags")) if isinstance(value, dict) else tuple((value or "").split())


def listed(names: Iterable[str], most: int = 8) -> str:
    every = list(names)
    more = f" and {len(every) - most} more" if len(every) > most else ""
    return ", ".join(every[:most]) + more


def section(settings: dict[str, Any], key: str) -> dict[str, Any]:
    found = settings.get(key)
    return found if isinstance(found, dict) else {}


@contextlib.contextmanager
def opened(path: Path) -> Iterator[Source]:
    if not (path.is_dir() or path.is_file()):
        raise CannotImport("there is no such folder or archive")
    if path.is_file() and path.suffix.lower() in (".xml", ".cases"):
        yield Source(path.stem, {path.name: disk_item(path.resolve())}, [])
        return
    with contextlib.ExitStack() as stack:
        try:
            if path.is_dir():
                name, tree = path.resolve().name, Tree.on_disk(path)
            else:
                archive = zip_tree(
                    stack.enter_context(path.open("rb")), "it", MAX_FILES, MAX_UNPACKED_MB
                )
                name, tree = path.stem, stack.enter_context(archive)
                top = list(filter(_wanted, tree.names()))
                if len(top) == 1 and top != ["data"] and tree.find(top[0]).kind == FOLDER:
                    tree = tree.under(top[0])
            items = tree.walk(_wanted, MAX_FILES)
        except SubmissionError as error:
            raise CannotImport(str(error).rstrip(".")) from error
        files = {each: item for each, item in items.items() if item.kind == FILE}
        yield Source(name, files, [each for each in items if each not in files])


def _wanted(path: str) -> bool:
    name = path.rpartition("/")[2]
    return name in DOTTED or not (name.startswith((".", "__MACOSX")) or name in INSTALLED)
