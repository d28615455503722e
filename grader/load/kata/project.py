"""A course's own project: the files that are the student's, those it supplies, and its commands."""

import os
import re
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from posixpath import normpath
from typing import NamedTuple

from grader.errors import Fault
from grader.load.kata.settings import Settings

SUPPLIED = "supplied"
MOST_FILES, MOST_MB = 2000, 64
NEVER_SUPPLIED = {".git", ".DS_Store", "__pycache__", "__MACOSX"}
SHELL_WORD = re.compile(r"\d?[<>]|[|&;]|\$[({\w]|`")
QUOTED = re.compile(r"""'[^']*'|"[^"]*"|\\.""")


class Project(NamedTuple):
    submit: tuple[str, ...] = ()  # Names, folders and globs.
    supplied: Mapping[str, bytes] = {}  # By their paths in the student's folder.
    main: str = ""
    build: tuple[str, ...] = ()
    run: str = ""
    excepted: tuple[str, ...] = ()  # What follows `!` in `submit`.
    checks_memory: bool = False
    is_part: bool = False  # Whether other programs share the student's folder.

    def submits(self, name: str) -> bool:
        is_fitting = any(fits(name, pattern) for pattern in self.submit)
        return name in self.submit or (is_fitting and not self.excepts(name))

    @property
    def tools(self) -> list[str]:
        """Those that it uses and that scripts/install-toolchains.sh installs by name."""
        makefiles = [text for name, text in self.supplied.items() if name.lower() == "makefile"]
        words = b" ".join([*map(str.encode, (*self.build, self.run)), *makefiles])
        named = {word.decode() for word in re.findall(rb"\b(make|clang)\b", words)}
        return sorted(named | {"make"} if makefiles else named)

    def excepts(self, name: str) -> bool:
        """In whichever folder it is, since uploads lose and gain folders."""
        return any(fits(name, f"**/{pattern}") for pattern in self.excepted)

    @property
    def starters(self) -> dict[str, bytes]:
        """The supplied files that students are to change."""
        return {name: text for name, text in self.supplied.items() if self.submits(name)}


def is_glob(pattern: str) -> bool:
    return bool(re.search(r"[*?]|\[.+\]", pattern))


def fits(name: str, pattern: str) -> bool:
    """`*` stays within a folder and `**` does not. A folder's name fits all that is in it."""
    wildcards = {"**/": "(.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
    pieces = re.findall(r"(?s)\*\*/?|\[!?\w[\w-]*\]|.", pattern)
    expression = "".join(wildcards.get(piece) or _literal(piece) for piece in pieces)
    return bool(re.fullmatch(expression if is_glob(pattern) else f"{expression}(/.*)?", name))


def _literal(piece: str) -> str:
    return piece.replace("[!", "[^") if len(piece) > 1 else re.escape(piece)


def read_project(settings: Settings) -> Project:
    keys = settings.keys
    submit = tuple(normpath(name.replace("\\", "/")) for name in keys.get("submit", ()))
    for name in submit:
        if name == "." or re.match(r"/|\.\.(/|$)|\w:", name):
            settings.complain("submit", f"`{name}` is not inside the student's folder.")
        try:
            fits("", name)
        except re.error:
            settings.complain("submit", f"`{name}` is not a valid glob.")
            return Project()
    project = Project(
        tuple(name for name in submit if name[0] != "!"),
        _read_supplied(settings.folder / SUPPLIED, settings.faults),
        normpath(keys["main"]) if "main" in keys else "",
        tuple(keys.get("build", ())),
        keys.get("run", ""),
        tuple(name[1:] for name in submit if name[0] == "!"),
        keys.get("memory_errors") == "fail",
    )
    for key, commands in (("build", project.build), ("run", [project.run] if project.run else [])):
        for problem in filter(None, map(command_problem, commands)):
            settings.complain(key, problem)
    if project.main and not (project.main in project.supplied or project.submits(project.main)):
        settings.complain("main", f"`{project.main}` is neither in supplied/ nor under `submit`.")
    return project


def command_problem(command: str) -> str:
    """Why it cannot be run without a shell, if it cannot."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        return f"`{command}` cannot be read: {str(error).lower()}."
    if not (words and words[0]):
        return "the command is empty."
    found = SHELL_WORD.search(QUOTED.sub("", command)) or re.match(r"cd\b|\w+=", words[0])
    if found:
        return (
            f"`{found[0]}` needs a shell, and commands run without one. `build` may be a list "
            "of commands, and anything more belongs in a Makefile or a script in supplied/."
        )
    return ""


def supplied_paths(folder: Path) -> Sequence[Path]:
    """The files in a kata's supplied/."""
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = {*folders} - NEVER_SUPPLIED
        found += [Path(parent, name) for name in {*files} - NEVER_SUPPLIED]
        found += [path for name in folders if (path := Path(parent, name)).is_symlink()]
    return sorted(found)


def _read_supplied(folder: Path, faults: list[Fault]) -> dict[str, bytes]:
    paths = supplied_paths(folder)
    if odd := [path for path in paths if not path.is_file()]:
        message = "it is not a file, or a link to one. Put a copy of what it stands for there."
        faults += [Fault(path, 1, message) for path in odd]
        return {}
    if len(paths) > MOST_FILES or sum(path.stat().st_size for path in paths) > MOST_MB << 20:
        message = f"it passes the limit of {MOST_MB} MB or {MOST_FILES:,} files."
        faults.append(Fault(folder, 1, message))
        return {}
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
