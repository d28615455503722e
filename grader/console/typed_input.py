"""An input of the student's own, from the keyboard, a pipe or a file."""

import os
import stat
import sys
from pathlib import Path

from grader.errors import UsageError
from grader.messages import _
from grader.practice.running import Chosen, Runner
from grader.report.terminal import ask, warn
from grader.text import decode

STANDARD_INPUT = "-"


def own_input(runner: Runner, source: str) -> Chosen:
    """`source` is a file, or STANDARD_INPUT."""
    kind = runner.kind_of_own_input()
    if source != STANDARD_INPUT:
        if not os.path.exists(source):
            message = _(
                "There is no file {file}. To type the input instead, use `--input -`.", file=source
            )
            raise UsageError(message)
        refusal = _("{file} is not UTF-8 text. Save it as UTF-8.", file=source)
        return runner.own_input(_as_lines(Path(source).read_bytes(), refusal), source)
    keys = _("Ctrl-Z and Enter") if sys.platform == "win32" else _("Ctrl-D")
    if sys.stdin.isatty() and kind.is_typed:
        warn(_("Answer your program's questions. {keys} ends the input.", keys=keys))
        return runner.own_input(runner.converse(_answer), _("yours"))
    if sys.stdin.isatty():
        warn(_(kind.asks_for_input, keys=keys))
    refusal = _("Your input is not UTF-8 text. Save it as UTF-8.")
    return runner.own_input(_as_lines(sys.stdin.buffer.read(), refusal), _("yours"))


def is_piped() -> bool:
    """Whether standard input is a pipe or a file, as opposed to a terminal or nothing."""
    try:
        mode = os.fstat(0).st_mode
    except OSError:
        return False
    return stat.S_ISFIFO(mode) or stat.S_ISREG(mode)


def _answer(question: str) -> str | None:
    ask(question)
    if not (line := sys.stdin.readline()):
        warn("")
    return line or None


def _as_lines(content: bytes, refusal: str) -> str:
    try:
        return decode(content, "strict").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise UsageError(refusal) from error
