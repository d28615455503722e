"""The files of a folder or archive that nobody has vouched for. No link is followed out of it."""

import contextlib
import os
import re
import shutil
import stat
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from grader.errors import UsageError
from grader.sandbox.box import scratch_folder

MAX_FILES = 100_000
MAX_UNPACKED_GB = 8
MAX_ALIASES = 20


class Refusal(UsageError):
    """Why the source cannot become a kata. Its text ends a sentence."""


class Source(NamedTuple):
    name: str
    files: dict[str, Path]  # By their paths in the package, with `/` between folders.
    strays: list[str]  # Links that lead out or nowhere, and what is neither file nor folder.
    constants: Mapping[str, str] = {}

    def under(self, folder: str) -> list[str]:
        return [name for name in self.files if f"{name}/".startswith(f"{folder}/")]

    def children(self, folder: str) -> list[str]:
        depth = folder.count("/") + 2
        return sorted({"/".join(name.split("/")[:depth]) for name in self.under(folder)})

    def read(self, name: str) -> bytes:
        """With `{{constants}}` filled in, so never for test data."""
        content = self.files[name].read_bytes() if name in self.files else b""
        for key, value in self.constants.items():
            content = content.replace(f"{{{{{key}}}}}".encode(), value.encode())
        return content

    def text(self, name: str) -> str:
        content = re.sub(rb"\r\n?", b"\n", self.read(name))
        try:
            return content.decode("utf-8-sig")
        except UnicodeDecodeError:
            return content.decode("latin-1")

    def settings(self, name: str) -> dict[str, Any]:
        """Text as typed. Unlike a kata's YAML, a key may come twice, as contest tools allow."""
        text = self.text(name)
        try:
            if sum(isinstance(each, yaml.AliasToken) for each in yaml.scan(text)) > MAX_ALIASES:
                raise Refusal(f"{name} passes the limit of {MAX_ALIASES} YAML aliases")
            found = yaml.load(text, yaml.BaseLoader) or {}
        except (yaml.YAMLError, RecursionError, ValueError) as error:
            mark = getattr(error, "problem_mark", None)
            raise Refusal(f"{name}:{mark.line + 1 if mark else 1} is not valid YAML") from error
        if not isinstance(found, dict):
            raise Refusal(f"{name} needs `key: value` lines")
        return {key: value for key, value in found.items() if value not in ("", "null", "~")}

    def copy(self, name: str, target: Path, fill: bool = False) -> Path:
        """A file or a folder, with files in place of its links."""
        for each in self.under(name):
            path = Path(f"{target}{each.removeprefix(name)}")
            path.parent.mkdir(parents=True, exist_ok=True)
            if fill:
                path.write_bytes(self.read(each))
            else:
                shutil.copyfile(self.files[each], path)
        return target


@contextlib.contextmanager
def opened(path: Path) -> Iterator[Source]:
    if path.is_dir():
        yield _listed(path.resolve(), path.resolve().name)
        return
    if not path.is_file():
        raise Refusal("there is no such folder or archive")
    with scratch_folder() as root:
        try:
            _unpack(path, root)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
            raise Refusal(f"it is not a folder or a readable zip archive ({error})") from error
        top = [entry for entry in root.iterdir() if _wanted(entry.name)]
        wrapped = len(top) == 1 and top[0].is_dir() and not top[0].is_symlink()
        yield _listed(top[0] if wrapped and top[0].name != "data" else root, path.stem)


def _unpack(path: Path, root: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        size = sum(member.file_size for member in members)
        if size > MAX_UNPACKED_GB << 30 or len(members) > MAX_FILES:
            raise Refusal(f"it passes the limit of {MAX_UNPACKED_GB} GB or {MAX_FILES:,} files")
        # Links arrive as files that hold their targets, so nothing is ever written through one.
        unpacked = {Path(archive.extract(member, root)): member for member in members}
    for file, member in unpacked.items():
        if stat.S_ISLNK(member.external_attr >> 16) and file.is_file():
            target = os.fsdecode(file.read_bytes())
            file.unlink()
            file.symlink_to(target)


def _listed(root: Path, name: str) -> Source:
    files, strays, seen = {}, [], 0
    pending = [("", [root])]
    while pending:
        prefix, above = pending.pop()
        for entry in filter(_wanted, os.listdir(above[-1])):
            if (seen := seen + 1) > MAX_FILES:
                raise Refusal(f"it passes the limit of {MAX_FILES:,} files")
            real = Path(os.path.realpath(above[-1] / entry))
            if real.is_relative_to(root) and real.is_file():
                files[prefix + entry] = real
            elif real.is_relative_to(root) and real.is_dir() and real not in above:
                pending.append((f"{prefix}{entry}/", [*above, real]))
            else:
                strays.append(prefix + entry)
    return Source(name, dict(sorted(files.items())), sorted(strays))


def _wanted(name: str) -> bool:
    return name == ".timelimit" or not name.startswith((".", "__MACOSX", "__pycache__"))
