"""The one input that `run` is to use, with its answer where that can be had."""

import ast
import os
import stat
import sys
from pathlib import Path
from typing import NamedTuple

from grader.commands import progress
from grader.commands.work import Work
from grader.errors import KataError, MachineError, UsageError, suggestion
from grader.judge.answers import answered
from grader.judge.judge import Judge
from grader.load.cases import Case, Expected, Input
from grader.load.kata import Kata
from grader.report.terminal import warn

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
        given = _as_input(kata, example.input, is_call=example.kind == "call")
        label = "your last counterexample"
        case = visible.get(example.case, Case("", given, Expected.of(example.expected)))
    elif not visible:
        raise UsageError("Every case of this kata is hidden. Give an input with --input.")
    elif (name := name or next(iter(visible))) in visible:
        label, case = f"the case “{name}”", visible[name]
    else:
        raise UsageError(f"There is no visible case `{name}`. {suggestion(name, visible)}")
    return Chosen(label, answered(judge, [case])[0])


def own_input(judge: Judge, kata: Kata, source: str) -> Chosen:
    """`source` is a file, or `-` for standard input."""
    if kata.kinds == ("test",):
        raise UsageError("This kata is graded by tests, which take no input. Name one with --case.")
    is_call = "program" not in kata.kinds
    given = _as_input(kata, _read(source, is_call), is_call)
    if is_call:
        _require_call(kata, given.call)
    label, case = "yours" if source == "-" else source, Case("", given, None)
    if complaint := judge.model.complaint(given):
        return Chosen(label, case, f"This input is not valid: {complaint.rstrip('.')}.")
    try:
        return Chosen(label, answered(judge, [case])[0] if kata.solution else case)
    except KataError:
        return Chosen(label, case, "This input is probably not valid: the solution fails on it.")
    except MachineError:  # The solution's language is not installed.
        return Chosen(label, case)


def is_piped() -> bool:
    """Whether standard input is a pipe or a file, as opposed to a terminal or nothing."""
    try:
        mode = os.fstat(0).st_mode
    except OSError:
        return False
    return stat.S_ISFIFO(mode) or stat.S_ISREG(mode)


def _read(source: str, is_call: bool) -> str:
    if source != "-" and not os.path.exists(source):
        raise UsageError(f"There is no file {source}. To type the input instead, use `--input -`.")
    if source == "-" and sys.stdin.isatty():
        what = "a call" if is_call else "the whole input"
        warn(f"Type {what}. Then, on a line of its own, press {END_KEYS}.")
    content = sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
    try:
        text = content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        what = "Your input" if source == "-" else source
        raise UsageError(f"{what} is not UTF-8 text. Save it as UTF-8.") from error
    return text if text.endswith("\n") or not text else text + "\n"


def _as_input(kata: Kata, text: str, is_call: bool) -> Input:
    if is_call:
        return Input.of_call(text)
    return Input.of(text)._replace(typed=any(case.input.typed for case in kata.cases))


def _require_call(kata: Kata, text: str) -> None:
    try:
        is_call = any(isinstance(node, ast.Call) for node in ast.walk(ast.parse(text)))
    except (SyntaxError, ValueError):
        is_call = False
    if not is_call:
        sample = next((case.input.call for case in kata.cases if not case.hidden), "name(1, 2)")
        raise UsageError(f"This kata calls your functions, so give a call, such as:\n{sample}")
