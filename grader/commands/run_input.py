"""The one input that `run` is to use, with its answer where that can be had."""

import os
import stat
import sys
from pathlib import Path
from typing import NamedTuple

from grader.commands import progress
from grader.commands.work import Work
from grader.errors import KataError, MachineError, UsageError, suggestion
from grader.judge.answers import answered, require_sound
from grader.judge.judge import Judge
from grader.judge.kind import Kind
from grader.load.kata.cases import Case, Expected, Input
from grader.load.kata.kata import Kata
from grader.messages import _
from grader.report.layout import excerpt
from grader.report.terminal import ask, warn
from grader.run.program import Program
from grader.text import decode

END_KEYS = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"


class Chosen(NamedTuple):
    label: str
    case: Case
    objection: str = ""  # Why the input is not valid.


def known_input(judge: Judge, kata: Kata, work: Work, name: str | None) -> Chosen:
    """The case of that name, else the last counterexample, else the first case."""
    visible = {case.name: case for case in kata.cases if not case.hidden}
    last = None if name else progress.last_result(work.kata, work.path)
    if example := last and last.counterexample:
        given = judge.kind_named(example.kind).input_of(example.input)
        label = "the one that your program last failed"
        case = visible.get(example.case, Case("", given, Expected.of(example.expected)))
    elif not visible:
        raise UsageError("Every case of this kata is hidden. Give an input with --input.")
    elif (name := name or next(iter(visible))) in visible:
        label, case = f"the case “{name}”", visible[name]
    else:
        raise UsageError(f"There is no visible case `{name}`. {suggestion(name, visible)}")
    return Chosen(label, answered(judge, [case])[0])


def own_input(judge: Judge, kata: Kata, program: Program, source: str) -> Chosen:
    """`source` is a file, or `-` for standard input."""
    kinds = [judge.kind_named(kind.inputs.name) for kind in kata.kinds]
    if not (kind := next((each for each in kinds if not each.judges_itself), None)):
        raise UsageError("This kata is graded by tests, which take no input. Name one with --case.")
    if source == "-" and sys.stdin.isatty() and kind.is_typed:
        given = kind.input_of(_converse(judge, program))
    else:
        given = kind.read_input(_read(source, kind), program.language)
    label, case = "yours" if source == "-" else source, Case("", given, None)
    try:
        if complaint := judge.model.complaint(given):
            return Chosen(label, case, f"This input is not valid: {complaint.rstrip('.')}.")
        return Chosen(label, answered(judge, [case])[0] if kata.solution else case)
    except KataError:  # The kata's own code need only work on inputs of the right form.
        require_sound(judge, kata.cases[:1])
        return Chosen(label, case, "This input is probably not valid: the kata cannot answer it.")
    except MachineError:  # The solution's language is not installed.
        return Chosen(label, case)


def is_piped() -> bool:
    """Whether standard input is a pipe or a file, as opposed to a terminal or nothing."""
    try:
        mode = os.fstat(0).st_mode
    except OSError:
        return False
    return stat.S_ISFIFO(mode) or stat.S_ISREG(mode)


def _converse(judge: Judge, program: Program) -> str:
    """Shows each question as it is asked. A sandbox has no keyboard, so the program is run again
    on all that has been typed, to see what it prints before its next read."""
    warn(f"Answer your program's questions. {END_KEYS} ends the input.")
    lines: list[str] = []
    while True:
        case = Case("", Input.of("".join(lines))._replace(typed=True), None)
        run = program.run(case.input, judge.limits(program, case), unbuffered=True)
        if len(run.reads) <= len(lines):
            return "".join(lines)
        question = decode(run.stdout[(0, *run.reads)[len(lines)] : run.reads[len(lines)]])
        ask("\n".join(excerpt(question, 20, 200)) + "\n" * question.endswith("\n"))
        if not (line := sys.stdin.readline()):
            warn("")
            return "".join(lines)
        lines.append(line.removesuffix("\n") + "\n")


def _read(source: str, kind: Kind) -> str:
    if source != "-" and not os.path.exists(source):
        raise UsageError(f"There is no file {source}. To type the input instead, use `--input -`.")
    if source == "-" and sys.stdin.isatty():
        warn(_(kind.asks_for_input, keys=END_KEYS))
    content = sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
    try:
        text = content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        name = "Your input" if source == "-" else source
        raise UsageError(f"{name} is not UTF-8 text. Save it as UTF-8.") from error
    return text if text.endswith("\n") or not text else text + "\n"
