"""Builds a submission in the sandbox, away from the student's files, and caches what comes out."""

import contextlib
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader import cache
from grader.build.toolchain import TOOL_LIMITS, Toolchain, find_toolchain
from grader.errors import MachineError
from grader.load.cases import as_text
from grader.load.languages import Language
from grader.load.submission import Submission
from grader.sandbox.box import TOOL_DISK, Box, Limits, Program, scratch_folder
from grader.sandbox.modes import Sandbox

MESSAGE_CHARACTERS = 8000
PREPARE_LIMITS = TOOL_LIMITS._replace(cpu=300)  # It may compile a whole standard library.


class CompileFailure(NamedTuple):
    output: str


@contextlib.contextmanager
def build(submission: Submission, sandbox: Sandbox) -> Iterator[Program | CompileFailure]:
    """The program is a private copy that lasts until the block ends, whatever the cache does."""
    toolchain = find_toolchain(submission.language, sandbox)
    with scratch_folder() as scratch:
        scratch.chmod(0o711)  # The sandbox's user may pass through, but not list it.
        folder = scratch / os.urandom(8).hex()
        if failure := _make(submission, toolchain, sandbox, folder):
            yield failure
            return
        _open_to_all(folder)
        command = toolchain.command(submission.language.run, _names(submission, "{dir}/"))
        yield toolchain.program(folder, command)


def self_test(language: Language, sandbox: Sandbox) -> None:
    """Raises MachineError unless the tools can build and run a program that is known to work."""
    if not language.self_test:
        return
    with build(_echo_program(language), sandbox) as built:
        if isinstance(built, CompileFailure):
            reason = built.output
        else:
            with Box(sandbox, built) as box:
                run = box.run(b"kata\n", TOOL_LIMITS)
            if run.ok and run.stdout.split() == [b"kata"]:
                return
            reason = as_text(run.stderr or run.stdout)
    raise _broken(language, reason)


def without_noise(text: str, language: Language) -> str:
    """Drops every line that a match touches. A match may run over several lines."""
    kept, start = [], 0
    pattern = re.compile(language.noise or "(?!)", re.MULTILINE)
    while start < len(text) and (match := pattern.search(text, start)):
        kept.append(text[start : text.rfind("\n", 0, match.start()) + 1])
        start = text.find("\n", max(match.start(), match.end() - 1)) + 1 or len(text)
    return "".join(kept) + text[start:]


def _make(
    submission: Submission, toolchain: Toolchain, sandbox: Sandbox, folder: Path
) -> CompileFailure | None:
    language = submission.language
    if not language.build:
        _write_sources(submission, folder)
        return None
    # What was built uncontained is never handed to a contained run.
    key = ("build", toolchain.identity(), sandbox.mode, submission.hash)
    if cache.recall_folder(key, folder):
        return None
    sources = folder.with_name("sources")
    if language.warm:
        _warm_up(toolchain, sandbox, sources / language.warm)
    _write_sources(submission, sources)
    commands = [toolchain.command(step, _names(submission, "")) for step in language.build]
    if failure := _compile(commands, toolchain, sandbox, sources, folder):
        return failure
    if language.warm:
        shutil.rmtree(folder / language.warm, ignore_errors=True)
    cache.store_folder(key, folder)
    return None


def _warm_up(toolchain: Toolchain, sandbox: Sandbox, target: Path) -> None:
    """The folder is made without any student's code, so that all students can share it."""
    language = toolchain.language
    key = ("warm", toolchain.identity(), sandbox.mode)
    if cache.recall_folder(key, target):
        return
    with scratch_folder() as scratch:
        sources, made, echo = scratch / "sources", scratch / "made", _echo_program(language)
        _write_sources(echo, sources)
        steps = language.prepare or language.build
        commands = [toolchain.command(step, _names(echo, "")) for step in steps]
        if failure := _compile(commands, toolchain, sandbox, sources, made, PREPARE_LIMITS):
            raise _broken(language, failure.output)
        (made / language.warm).mkdir(parents=True, exist_ok=True)
        cache.store_folder(key, made / language.warm)
        shutil.copytree(made / language.warm, target)


def _compile(
    commands: list[tuple[str, ...]],
    toolchain: Toolchain,
    sandbox: Sandbox,
    sources: Path,
    folder: Path,
    limits: Limits = TOOL_LIMITS,
) -> CompileFailure | None:
    """Runs the commands in a copy of `sources`, and leaves that copy in `folder`."""
    language = toolchain.language
    folder.mkdir()
    with Box(sandbox, toolchain.program(sources)._replace(disk=TOOL_DISK), folder) as box:
        for step, command in enumerate(commands, 1):
            run = box.run(b"", limits, command=command, export=step == len(commands))
            if run.exceeded == "wall":
                raise MachineError(f"The {language.name} compiler stalled. No mark was given.")
            if not run.ok:
                output = without_noise(as_text(run.stdout + run.stderr), language).strip("\n")
                if run.exceeded:
                    output += f"\nThe compiler was stopped at its {run.exceeded} limit."
                return CompileFailure(output[:MESSAGE_CHARACTERS])
    return None


def _broken(language: Language, reason: str) -> MachineError:
    details = "\n".join(reason.strip().splitlines()[:5])
    return MachineError(
        f"{language.name} on this machine fails the grader's own test program, so nothing was "
        f"graded.\n{details}\nTo install it: {language.install_advice}"
    )


def _names(submission: Submission, prefix: str) -> dict[str, list[str]]:
    def argument(name: str) -> str:
        return (prefix or ("./" if name.startswith(("-", "@", "+")) else "")) + name

    main, helpers = [argument(submission.main)], list(map(argument, submission.helpers))
    return {"main": main, "helpers": helpers, "sources": main + helpers}


def _write_sources(submission: Submission, folder: Path) -> None:
    extra = {name: text.encode() for name, text in submission.language.files.items()}
    for name, content in {**submission.files, **extra}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _open_to_all(folder: Path) -> None:
    """Whatever the caller's umask, the sandbox's user must be able to read the program."""
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755)


def _echo_program(language: Language) -> Submission:
    name = f"main{language.endings[0]}"
    return Submission(language, name, {name: language.self_test.encode()})
