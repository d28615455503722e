"""For languages without reflection: code after the student's own, which offers its functions."""

import posixpath
import re
import runpy
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from grader.errors import MachineError
from grader.judge.context import Context
from grader.kinds.calls.signatures import CONSTRUCTOR, Signatures
from grader.kinds.calls.starters import header
from grader.kinds.calls.steps import names_for
from grader.load.languages.harnesses import harness_for
from grader.load.languages.syntax import parse
from grader.load.submission import Submission
from grader.messages import _
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.modes import Sandbox
from grader.run.toolchain import find_toolchain
from grader.text import decode


class Entry(NamedTuple):
    """One way of calling one function."""

    kind: str  # A letter, as in steps.py.
    name: str
    code: str  # Empty if it cannot be called, which a case then reports in plain words.


def glued(
    source: Submission, context: Context, signatures: Signatures, members: Collection[str]
) -> Submission:
    """`members` are the calls' names after a dot. A CompileError is in the student's own code."""
    harness = harness_for(source.language.id)
    writer = harness.folder / harness.glue
    tools = find_toolchain(source.language, context.sandbox).identity()

    def write() -> dict[str, str]:
        wanted = {spelling: "()" for name in members for spelling in names_for(name)}
        for each in signatures.values():
            names = names_for(each.owner if each.name == CONSTRUCTOR else each.name)
            wanted |= dict.fromkeys(names, header(each, source.language, signatures))
        files = _glued(source, writer, context.sandbox, wanted).files
        return {name: content.hex() for name, content in files.items()}

    # Finding an entry that does not compile takes many builds, and a failed one is not cached.
    key = ("glued", source.hash, tools, writer.read_bytes(), repr(signatures), sorted(members))
    files = context.remember(key, write)
    return source._replace(files={name: bytes.fromhex(text) for name, text in files.items()})


def _glued(source: Submission, path: Path, sandbox: Sandbox, wanted: dict[str, str]) -> Submission:
    """`wanted` has each name's declaration in the starter."""
    language, writer = source.language, runpy.run_path(str(path))
    found = {
        n: list(writer["entries"](parse(language, t), wanted)) for n, t in source.files.items()
    }
    every = decode(b"\n".join(source.files.values()))
    macros = sorted(set(re.findall(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)", every)))

    def offering(chosen: Collection[Entry]) -> Submission:
        files = dict(source.files)
        for unit, names in _units(source).items():
            own = (entry for name in names for entry in found[name])
            entries = [each if each in chosen else each._replace(code="") for each in own]
            files[unit] += b"\n\n" + writer["code"](entries, macros).encode()
        return source._replace(files=files)

    def error_in(attempt: Submission) -> CompileError | None:
        try:
            with Program(attempt, sandbox):  # The cache keeps it for the real build.
                return None
        except CompileError as error:
            return error

    entries = [entry for each in found.values() for entry in each]
    if not error_in(offering(entries)):
        return offering(entries)
    if error := error_in(source):
        error.args = (str(error).replace("kata_main", "main"),)
        raise error
    if error := error_in(offering([])):
        reason = "\n".join(str(error).splitlines()[:3])
        told = _(
            "This {language} compiler cannot build the grader's calls:", language=language.name
        )
        raise MachineError(f"{told}\n{reason}")
    return offering(_compiling(entries, lambda some: not error_in(offering(some))))


def _compiling(entries: list[Entry], compiles: Callable[[list[Entry]], bool]) -> list[Entry]:
    """Those that compile, given that not all do."""
    if len(entries) < 2:
        return []
    halves = entries[: len(entries) // 2], entries[len(entries) // 2 :]
    return [e for half in halves for e in (half if compiles(half) else _compiling(half, compiles))]


def _units(source: Submission) -> dict[str, list[str]]:
    """Each file that is compiled, and the files that it includes, however indirectly."""
    units = {name: [name] for name in (source.main, *source.helpers)}
    for names in units.values():
        for name in names:  # It grows meanwhile.
            text = source.files[name]
            names += [
                other
                for other in source.files
                if other not in names and f'{posixpath.basename(other)}"'.encode() in text
            ]
    return units
