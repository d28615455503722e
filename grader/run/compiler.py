"""Builds a submission in the sandbox, away from the student's files, and caches what comes out."""

import contextlib
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from grader import cache
from grader.errors import MachineError
from grader.load.cases import Input, as_text
from grader.load.languages import Language
from grader.load.submission import Submission
from grader.places import remove
from grader.run.blame import compiler_was_killed, require_room
from grader.run.packages import with_packages
from grader.run.sandbox.box import MB, TOOL_DISK, Box, Executable, Limits, Run, scratch_folder
from grader.run.sandbox.modes import Sandbox
from grader.run.toolchain import TOOL_LIMITS, Toolchain

MESSAGE_CHARACTERS = 8000
WHOLE_CHARACTERS = 64 << 10
PRINTED = ".printed"  # The file in a build that holds its warnings.
ORDINARY_BUILD = TOOL_LIMITS._replace(cpu=10, memory=1024 * MB)
PREPARE_LIMITS = TOOL_LIMITS._replace(cpu=300)  # It may compile a whole standard library.


class CompileError(Exception):
    """The program's own fault, so no GraderError. Its text is what the compiler printed."""

    whole = ""  # More of it, with no noise taken out.


@contextlib.contextmanager
def build(
    submission: Submission, toolchain: Toolchain, sandbox: Sandbox
) -> Iterator[tuple[Executable, str]]:
    """A private copy, which lasts whatever the cache does, and what its compiler printed."""
    with scratch_folder() as scratch:
        scratch.chmod(0o711)  # The sandbox's user may pass through, but not list it.
        folder = scratch / os.urandom(8).hex()
        _make(submission, toolchain, sandbox, folder)
        if (warm := submission.language.warm) and f"{{dir}}/{warm}" in submission.language.run:
            remove(folder / warm)
            _warm_up(toolchain, sandbox, folder / warm)
        for path in (folder, *folder.rglob("*")):
            path.chmod(0o755)  # Whatever the caller's umask, the sandbox's user must read it.
        command = toolchain.command(submission.language.run, _names(submission, "{dir}/"))
        executable = with_packages(
            toolchain.executable(folder, command), submission, toolchain, sandbox
        )
        if submission.language.forks:
            executable = executable._replace(fork=submission.language.fork)
        printed = folder / PRINTED
        yield executable, as_text(printed.read_bytes()) if printed.is_file() else ""


def without_noise(text: str, language: Language) -> str:
    """Drops every line that a match touches. A match may run over several lines."""
    kept, start = [], 0
    pattern = re.compile(language.noise or "(?!)", re.MULTILINE)
    while start < len(text) and (match := pattern.search(text, start)):
        kept.append(text[start : text.rfind("\n", 0, match.start()) + 1])
        start = text.find("\n", max(match.start(), match.end() - 1)) + 1 or len(text)
    return "".join(kept) + text[start:]


def _make(submission: Submission, toolchain: Toolchain, sandbox: Sandbox, folder: Path) -> None:
    language = submission.language
    if not language.build:
        _write_sources(submission, folder)
        return
    # What was built uncontained is never handed to a contained run.
    key = ("build", toolchain.identity(), sandbox.mode, submission.hash)
    if cache.recall_folder(key, folder):
        return
    sources = folder.with_name("sources")
    if language.warm:
        _warm_up(toolchain, sandbox, sources / language.warm)
    _write_sources(submission, sources)
    commands = [toolchain.command(step, _names(submission, "")) for step in language.build]
    printed = _compile(commands, toolchain, sandbox, sources, folder)
    remove(folder / PRINTED)
    (folder / PRINTED).write_bytes(printed.encode())
    if language.warm:
        remove(folder / language.warm)
    cache.store_folder(key, folder)


def _warm_up(toolchain: Toolchain, sandbox: Sandbox, target: Path) -> None:
    """The folder is made without any student's code, so that all students can share it."""
    language = toolchain.language
    if language.prepare and _preparation(language) == _preparation(language.original):
        toolchain = toolchain._replace(language=language.original)  # Variants share it too.
    key = ("warm", toolchain.identity(), sandbox.mode)
    if cache.recall_folder(key, target):
        return
    with scratch_folder() as scratch:
        sources, made, echo = scratch / "sources", scratch / "made", echo_program(language)
        _write_sources(echo, sources)
        steps = language.prepare or language.build
        commands = [toolchain.command(step, _names(echo, "")) for step in steps]
        try:
            _compile(commands, toolchain, sandbox, sources, made, PREPARE_LIMITS)
        except CompileError as error:
            raise broken_tools(language, str(error)) from error
        (made / language.warm).mkdir(parents=True, exist_ok=True)
        cache.store_folder(key, made / language.warm)
        shutil.copytree(made / language.warm, target)


def _preparation(language: Language) -> object:
    files = {name: text for name, text in language.files.items() if name.startswith(language.warm)}
    return language.prepare, language.warm, language.env, files


def _compile(
    commands: list[tuple[str, ...]],
    toolchain: Toolchain,
    sandbox: Sandbox,
    sources: Path,
    folder: Path,
    limits: Limits = TOOL_LIMITS,
) -> str:
    """Runs the commands in a copy of `sources`, and leaves that copy in `folder`.

    Returns what they printed.
    """
    folder.mkdir()
    tools = toolchain.executable(sources)._replace(disk=TOOL_DISK)

    def attempt() -> tuple[Run, str]:
        printed = ""
        with Box(sandbox, tools, folder) as box:
            for step, command in enumerate(commands, 1):
                run = box.run(Input.of(""), limits, command, export=step == len(commands))
                printed += as_text(run.stdout + run.stderr)
                if not run.ok:
                    break
        return run, printed

    run, printed = attempt()
    # A fault in the code is reported with the name of its file.
    unexplained = not (run.exceeded or any(path.name in printed for path in sources.rglob("*.*")))
    if not run.ok and (unexplained or compiler_was_killed(run)):
        run, printed = attempt()
    if run.ok:
        return printed[:WHOLE_CHARACTERS]
    if not run.exceeded:
        require_room(run, ORDINARY_BUILD)
    raise _failure(run, toolchain.language)


def _failure(run: Run, language: Language) -> CompileError | MachineError:
    if compiler_was_killed(run):
        return MachineError(
            f"The {language.name} compiler stalled or was killed, twice. No mark was given. "
            "The machine may be short of memory: try again, or with a smaller --jobs."
        )
    printed = as_text(run.stdout + run.stderr)
    output = without_noise(printed, language).strip("\n")
    if run.exceeded:
        output += f"\nThe compiler was stopped at its {run.exceeded} limit."
    error = CompileError(output[:MESSAGE_CHARACTERS])
    error.whole = printed[:WHOLE_CHARACTERS]
    return error


def broken_tools(language: Language, reason: str) -> MachineError:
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


def echo_program(language: Language) -> Submission:
    name = f"main{language.endings[0]}"
    return Submission(language, name, {name: language.self_test.encode()})
