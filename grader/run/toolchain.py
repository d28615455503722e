"""Finding a language's tools, and turning its command templates into commands."""

import glob
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from grader import cache
from grader.errors import MachineError
from grader.load.kata.cases import Input
from grader.load.languages.table import Language
from grader.messages import _
from grader.run.sandbox.box import (
    HOST_PYTHON,
    MB,
    Box,
    Executable,
    Limits,
    NotStarted,
    scratch_folder,
)
from grader.run.sandbox.modes import Sandbox
from grader.text import decode

TOOL_LIMITS = Limits(cpu=60, memory=2048 * MB, output=4 * MB, errors_kept=MB)


class Toolchain(NamedTuple):
    language: Language
    tools: dict[str, str]
    version: str = ""
    too_old: str = ""  # If it is, a sentence that says so.

    def require_current(self) -> None:
        """For when a program has failed, as ordinary code may with old tools."""
        if self.too_old:
            problem = _(
                "{language} on this machine is too old for ordinary programs, so no mark was "
                "given.",
                language=self.language.name,
            )
            raise tools_error(self.language, f"{problem} {self.too_old}")

    def command(self, template: str, lists: Mapping[str, Sequence[str]] = {}) -> tuple[str, ...]:
        """A word is repeated for each item of a list that it names, or each file that it globs."""
        first, *rest = shlex.split(template)
        first = "{dir}" + first[1:] if first.startswith("./") else self.tools.get(first, first)
        words: list[str] = []
        for word in (first, *rest):
            tool = next((name for name in self.tools if f"{{{name}}}" in word), None)
            if tool and "*" in word:
                prefix, _tool, pattern = word.partition(f"{{{tool}}}")
                paths = sorted(glob.glob(glob.escape(self.tools[tool]) + pattern))
                words += [prefix + path for path in paths]
                continue
            word = _fill(word, self.tools)
            name = next((name for name in lists if f"{{{name}}}" in word), None)
            words += [_fill(word, {name: item}) for item in lists[name]] if name else [word]
        return tuple(words)

    def executable(self, folder: Path, command: tuple[str, ...] = ()) -> Executable:
        paths = list(self.tools.values())
        folders = [os.path.dirname(path) for path in paths if os.path.isfile(path)]
        env = {"PATH": os.pathsep.join(dict.fromkeys([*folders, "/usr/bin", "/bin"]))}
        env |= {name: _fill(value, self.tools) for name, value in self.language.env.items()}
        for name, last in self.language.search.items():
            env[name] = os.pathsep.join(filter(None, (env.get(name), last)))
        readable = [root for path in paths for root in _installation(path)]
        readable += [path for each in self.language.reads for path in _matches(each, self.tools)]
        return Executable(
            folder, command, env, tuple(readable), unbuffered=self.language.unbuffered
        )

    def identity(self) -> str:
        """Changes when the language's entry or any of its tools does."""
        return cache.digest(self.language, _stamps(self.tools))


def find_toolchain(language: Language, sandbox: Sandbox) -> Toolchain:
    """The first tools that really run in this sandbox, and are not too old if that can be had.

    A name on PATH may be a dead shim.
    """
    wanted = _wanted(language)
    asked = wanted, language.version, language.minimum, language.env, language.reads
    key = ("toolchain", asked, sandbox.mode, os.environ.get("PATH"), HOST_PYTHON)
    if known := cache.recall(key):
        tools, version, stamps = known
        if all(map(os.path.exists, tools.values())) and _stamps(tools) == stamps:
            return Toolchain(language, tools, version)

    problem, old = _("{language} is not installed on this machine.", language=language.name), None
    for tools in _combinations(list(wanted.items()), {}):
        toolchain = Toolchain(language, tools)
        works, text = _ask(toolchain, language.version, sandbox)
        if not works:
            problem = _(
                "{language} is installed but does not run (sandbox: {mode}): {reason}.",
                language=language.name,
                mode=sandbox.mode,
                reason=text,
            )
            if sandbox.mode == "user":  # Which cannot reach tools in root's own home folder.
                way = _("Install bubblewrap or, for a program of your own, add `--sandbox off`.")
                problem += f"\n{way}"
            continue
        toolchain = toolchain._replace(version=text)
        if not (too_old := _too_old(toolchain, sandbox)):
            cache.store(key, [tools, text, _stamps(tools)])
            return toolchain
        old = old or toolchain._replace(too_old=too_old)  # Not cached: a newer one may come.
    if old:
        return old
    raise tools_error(language, problem)


def tools_error(language: Language, problem: str) -> MachineError:
    """The problem, and how to install the language's tools."""
    remedy = _("To install it: {advice}", advice=language.install_advice)
    return MachineError(f"{problem}\n{remedy}")


def _stamps(tools: Mapping[str, str]) -> str:
    statuses = {path: os.stat(path) for path in tools.values()}
    return cache.digest(
        [(path, each.st_size, int(each.st_mtime)) for path, each in statuses.items()]
    )


def _too_old(toolchain: Toolchain, sandbox: Sandbox) -> str:
    for template, least in toolchain.language.minimum.items():
        is_known = template == toolchain.language.version
        works, text = (True, toolchain.version) if is_known else _ask(toolchain, template, sandbox)
        found = re.search(r"\d+(\.\d+)*", text)
        if works and found and _numbers(found[0]) < _numbers(least):
            return _(
                "It is version {found}, and {least} or newer is needed.",
                found=found[0],
                least=least,
            )
    return ""


def _wanted(language: Language) -> dict[str, list[str]]:
    """A command's first word is a tool, looked for on PATH unless `find` says where."""
    wanted = dict(language.find)
    templates = (*language.prepare, *language.build, language.run, language.version)
    for template in filter(None, templates):
        try:
            first = shlex.split(template)[0]
        except ValueError as error:
            raise MachineError(f"languages.yaml: `{template}`: {error}.") from error
        if not first.startswith(("./", "{")):
            wanted.setdefault(first, [first])
    return wanted


def _combinations(
    wanted: list[tuple[str, list[str]]], found: dict[str, str]
) -> Iterator[dict[str, str]]:
    if not wanted:
        yield found
        return
    name, places = wanted[0]
    seen = set()
    for place in places:
        for path in _matches(place, found):
            if (real := os.path.realpath(path)) not in seen:
                seen.add(real)
                yield from _combinations(wanted[1:], {**found, name: path})


def _matches(place: str, tools: Mapping[str, str]) -> list[str]:
    """Where a name on PATH, a glob or a `$(command)` leads. A glob gives the newest first."""
    if asked := re.match(r"\$\((.*)\)", place):
        answer = _ask_host(asked[1])
        if not answer:
            return []
        place = glob.escape(answer) + place[asked.end() :]
    real = {name: glob.escape(os.path.realpath(path)) for name, path in tools.items()}
    own = {"host": HOST_PYTHON, "scripts": os.path.dirname(sys.executable)}
    place = _fill(place, real | {name: glob.escape(path) for name, path in own.items()})
    if not re.search(r"[/\\]", place):
        found = (shutil.which(place, path=folder) for folder in os.get_exec_path())
        return [path for path in found if path and os.path.isabs(path)]
    pattern = os.path.abspath(os.path.expandvars(os.path.expanduser(place)))
    paths = glob.glob(pattern) or glob.glob(pattern + ".exe")
    return sorted(paths, key=_numbers, reverse=True)


def _numbers(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", text)]


def _ask_host(command: str) -> str:
    """Version managers need the user's environment, so this runs outside the sandbox."""
    name, *arguments = shlex.split(command)
    if not (path := shutil.which(name)):
        return ""
    with scratch_folder() as folder:
        try:
            answer = subprocess.run(
                [path, *arguments], input=b"", capture_output=True, timeout=30, cwd=folder
            )
        except (OSError, subprocess.TimeoutExpired):
            return ""
    return os.fsdecode(answer.stdout).strip() if answer.returncode == 0 else ""


def _ask(toolchain: Toolchain, template: str, sandbox: Sandbox) -> tuple[bool, str]:
    """Whether the command works, and its first line."""
    if not template:
        return True, ""
    command = toolchain.command(template)
    with scratch_folder() as folder, Box(sandbox, toolchain.executable(folder, command)) as box:
        try:
            run = box.run(Input.of(""), TOOL_LIMITS)
        except NotStarted as error:
            return False, str(error)
    return run.ok, decode(run.stdout + run.stderr).strip().partition("\n")[0]


def _installation(tool: str) -> Iterator[str]:
    """The folders that make up a tool: its prefix, unless that would be a user's whole home."""
    home = Path(os.path.expanduser("~"))
    for path in {Path(tool), Path(tool).resolve()}:
        folder = path if path.is_dir() else path.parent
        prefix = folder.parent if folder.name == "bin" else folder
        shared = prefix in (home, home / ".local", *home.parents) or len(prefix.parts) < 3
        yield from map(str, (path, prefix / "bin", prefix / "lib") if shared else (prefix,))


def _fill(text: str, values: Mapping[str, str]) -> str:
    return re.sub(r"\{([\w+-]+)\}", lambda match: values.get(match[1], match[0]), text)
