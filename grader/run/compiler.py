"""Builds a submission in the sandbox, away from the student's files, and caches what comes out."""

import contextlib
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader import cache
from grader.errors import MachineError
from grader.load.kata.cases import Input
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.messages import N_, _
from grader.places import remove
from grader.run.blame import compiler_was_killed, require_room
from grader.run.commands import require_tools
from grader.run.packages import with_packages
from grader.run.rewriting import rewritten
from grader.run.sandbox.box import MB, TOOL_DISK, Box, Executable, Limits, Run, scratch_folder
from grader.run.sandbox.modes import Sandbox
from grader.run.toolchain import TOOL_LIMITS, Toolchain, tools_error
from grader.text import decode

STOPPED = {
    "cpu": N_("The compiler was stopped at its cpu limit."),
    "memory": N_("The compiler was stopped at its memory limit."),
    "output": N_("The compiler was stopped at its output limit."),
}
MESSAGE_CHARACTERS = 8000
WHOLE_CHARACTERS = 512 << 10
PRINTED = ".printed"  # The file in a build that holds its warnings.
ORDINARY_BUILD = TOOL_LIMITS._replace(cpu=10, memory=1024 * MB)
PREPARE_LIMITS = TOOL_LIMITS._replace(cpu=300)  # It may compile a whole standard library.


class CompileError(Exception):
    """The program's own fault, so no GraderError. Its text is what the compiler printed."""

    whole = ""  # More of it, with no noise taken out.


class Built(NamedTuple):
    executable: Executable
    warnings: str  # What the compiler printed.
    boxes: list[Box]  # Any that is ready to run it.


@contextlib.contextmanager
def build(
    submission: Submission, toolchain: Toolchain, sandbox: Sandbox, disk: int
) -> Iterator[Built]:
    """A private copy, which lasts whatever the cache does."""
    language = submission.language
    with scratch_folder() as scratch, contextlib.ExitStack() as stack:
        scratch.chmod(0o711)  # The sandbox's user may pass through, but not list it.
        folder = scratch / os.urandom(8).hex()
        # Such a build is small, and starting a second sandbox would take as long as it does.
        tools = toolchain.executable(folder)._replace(disk=disk if language.forks else TOOL_DISK)
        box = _make(submission, toolchain, sandbox, tools, stack)
        if (warm := language.warm) and f"{{dir}}/{warm}" in language.run:
            remove(folder / warm)
            _warm_up(toolchain, sandbox, folder / warm)
        for path in (folder, *folder.rglob("*")):
            path.chmod(0o755)  # Whatever the caller's umask, the sandbox's user must read it.
        command = toolchain.command(language.run, _names(submission, "{dir}/"))
        fork = language.fork if language.forks else {}
        if language.run != language.original.run:
            _require_made(command[0], folder)
        data = frozenset(submission.supplied.keys() - submission.sources.keys())
        executable = tools._replace(command=command, disk=disk, fork=fork, data=data)
        executable = executable._replace(env={**tools.env, **language.run_env})
        if language.host_run:
            shared = toolchain.command(language.host_run, _names(submission, "{dir}/"))
            executable = executable._replace(shared_command=shared)
        executable = with_packages(executable, submission, toolchain, sandbox)
        boxes = [box] if box and fork and box.reuse_for_running(executable) else []
        if not boxes:
            stack.close()
        printed = folder / PRINTED
        yield Built(executable, decode(printed.read_bytes()) if printed.is_file() else "", boxes)


def without_noise(text: str, language: Language) -> str:
    """Drops every line that a match touches. A match may run over several lines."""
    kept, start = [], 0
    pattern = re.compile(language.noise or "(?!)", re.MULTILINE)
    while start < len(text) and (match := pattern.search(text, start)):
        kept.append(text[start : text.rfind("\n", 0, match.start()) + 1])
        start = text.find("\n", max(match.start(), match.end() - 1)) + 1 or len(text)
    return "".join(kept) + text[start:]


def _make(
    submission: Submission,
    toolchain: Toolchain,
    sandbox: Sandbox,
    tools: Executable,
    stack: contextlib.ExitStack,
) -> Box | None:
    """Fills the folder of `tools`. If that took a box, it lasts as long as `stack` does."""
    language, folder = submission.language, tools.folder
    if not language.build:
        _write_sources(submission, folder)
        return None
    # What was built uncontained is never handed to a contained run.
    key = ("build", toolchain.identity(), sandbox.mode, submission.hash)
    if cache.recall_folder(key, folder):
        return None
    if language.warm:
        _warm_up(toolchain, sandbox, folder / language.warm)
    _write_sources(submission, folder)
    commands = [toolchain.command(step, _names(submission, "")) for step in language.build]
    try:
        box, printed = _compile(commands, language, sandbox, tools, stack)
    except CompileError as error:
        if rewritten(submission, error.whole) == rewritten(submission):
            raise
        _write_sources(submission, folder, error.whole)
        try:
            box, printed = _compile(commands, language, sandbox, tools, stack)
        except CompileError:
            raise error from None  # The student is told about the source as they wrote it.
    remove(folder / PRINTED)
    (folder / PRINTED).write_bytes(printed.encode())
    if language.warm:
        remove(folder / language.warm)
    cache.store_folder(key, folder)
    return box


def _require_made(program: str, folder: Path) -> None:
    name = program.removeprefix("{dir}/")
    if name != program and not any((folder / each).is_file() for each in (name, f"{name}.exe")):
        raise CompileError(_("The build did not make the program {name}.", name=name))


def _warm_up(toolchain: Toolchain, sandbox: Sandbox, target: Path) -> None:
    """The folder is made without any student's code, so that all students can share it."""
    language = toolchain.language
    if language.prepare and _preparation(language) == _preparation(language.original):
        toolchain = toolchain._replace(language=language.original)  # Variants share it too.
    elif language.prepare:  # So do all katas, though their files' names are in these commands.
        common = language._replace(build=(), run="", files=_warm_files(language))
        toolchain = toolchain._replace(language=common)
    key = ("warm", toolchain.identity(), sandbox.mode)
    if cache.recall_folder(key, target):
        return
    with scratch_folder() as scratch, contextlib.ExitStack() as stack:
        made, echo = scratch / "made", echo_program(language)
        _write_sources(echo, made)
        tools = toolchain.executable(made)._replace(disk=TOOL_DISK)
        steps = language.prepare or language.build
        commands = [toolchain.command(step, _names(echo, "")) for step in steps]
        try:
            _compile(commands, language, sandbox, tools, stack, PREPARE_LIMITS)
        except CompileError as error:
            raise broken_tools(language, str(error)) from error
        (made / language.warm).mkdir(parents=True, exist_ok=True)
        cache.store_folder(key, made / language.warm)
        shutil.copytree(made / language.warm, target)


def _preparation(language: Language) -> object:
    return language.prepare, language.warm, language.env, _warm_files(language)


def _warm_files(language: Language) -> dict[str, str]:
    return {name: text for name, text in language.files.items() if name.startswith(language.warm)}


def _compile(
    commands: list[tuple[str, ...]],
    language: Language,
    sandbox: Sandbox,
    tools: Executable,
    stack: contextlib.ExitStack,
    limits: Limits = TOOL_LIMITS,
) -> tuple[Box, str]:
    """Runs the commands in a copy of the folder of `tools`. If they succeed, the copy replaces it.

    Returns their box, which `stack` closes, and what they printed.
    """

    def attempt() -> tuple[Box, Run, str]:
        box, printed = stack.enter_context(Box(sandbox, tools, builds=True)), ""
        for step, command in enumerate(commands, 1):
            run = box.run(Input.of(""), limits, command, export=step == len(commands))
            printed += decode(run.stdout + run.stderr)
            if not run.ok:
                box.close()
                break
        return box, run, printed

    names = [path.name for path in tools.folder.rglob("*.*")]
    box, run, printed = attempt()
    # A fault in the code is reported with the name of its file.
    unexplained = not (run.exceeded or any(name in printed for name in names))
    if not run.ok and (unexplained or compiler_was_killed(run)):
        box, run, printed = attempt()
    if run.ok:
        return box, printed[:WHOLE_CHARACTERS]
    if not run.exceeded:
        require_room(run, ORDINARY_BUILD)
        require_tools(printed if language.is_variant else "", tools.env["PATH"])
    raise _failure(run, language)


def _failure(run: Run, language: Language) -> CompileError | MachineError:
    if compiler_was_killed(run):
        return MachineError(
            _(
                "The {language} compiler stalled or was killed, twice. No mark was given. "
                "The machine may be short of memory: try again, or with a smaller --jobs.",
                language=language.name,
            )
        )
    printed = decode(run.stdout + run.stderr)
    output = without_noise(printed, language).strip("\n")
    if run.exceeded:
        output += "\n" + _(STOPPED[run.exceeded])
    error = CompileError(output[:MESSAGE_CHARACTERS])
    error.whole = printed[:WHOLE_CHARACTERS]
    return error


def broken_tools(language: Language, reason: str) -> MachineError:
    details = "\n".join(reason.strip().splitlines()[:5])
    problem = _(
        "{language} on this machine fails the grader's own test program, so nothing was graded.",
        language=language.name,
    )
    return tools_error(language, f"{problem}\n{details}")


def _names(submission: Submission, prefix: str) -> dict[str, list[str]]:
    def argument(name: str) -> str:
        return (prefix or ("./" if name.startswith(("-", "@", "+")) else "")) + name

    main, helpers = [argument(submission.main)], list(map(argument, submission.helpers))
    return {
        "main": main,
        "helpers": helpers,
        "sources": [*main, *helpers, *map(argument, submission.libraries)],
        "includes": list(map(argument, submission.header_folders)),
    }


def _write_sources(submission: Submission, folder: Path, refusal: str = "") -> None:
    extra = {name: text.encode() for name, text in submission.language.files.items()}
    files = {**submission.data, **submission.supplied, **rewritten(submission, refusal), **extra}
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
        if content.startswith(b"#!"):
            (folder / name).chmod(0o755)


def echo_program(language: Language) -> Submission:
    name = f"main{language.endings[0]}"
    return Submission(language, name, {name: language.self_test.encode()})
