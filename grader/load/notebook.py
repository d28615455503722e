"""A Jupyter notebook's code cells as one source, with the way back from its lines to the cells."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from grader.errors import SubmissionError
from grader.messages import _
from grader.text import decode

MAX_MB = 64  # Its outputs may hold pictures.
EMPTY = b"""{"cells": [{"cell_type": "code", "execution_count": null, "metadata": {}, "outputs": [],
 "source": []}], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
"""
# IPython's own lines: `%magic`, `!command`, `name = !command`, and `name?` for help.
IPYTHON = re.compile(r"([ \t]*)(?:[%!?]|[\w.,\[\] ]+= *[%!](?!=)|[\w.]+\?\??\s*$)")
CELL_MAGIC = re.compile(
    r"\s*%%(?!(time|timeit|capture|prun)\b)"
)  # The rest of its cell is no code.
TOKEN = re.compile(r"""(?s)\\.|#[^\n]*|'''|\"\"\"|['"()\[\]{}\n]""")
IN_STRING = re.compile(r"""(?s)\\.|'''|\"\"\"|['"\n]""")


class Cell(NamedTuple):
    number: int  # From 1, counting cells of every kind, as Jupyter does.
    start: int  # The lines of the source that come before it.
    lines: tuple[str, ...]  # As they were typed.


class Notebook(NamedTuple):
    name: str
    code: bytes
    cells: tuple[Cell, ...]

    def place(self, line: int) -> tuple[int, int]:
        """The cell that a line of `code` is in, and its line there."""
        cell = next((each for each in reversed(self.cells) if each.start < line), Cell(1, 0, ("",)))
        return cell.number, max(min(line - cell.start, len(cell.lines)), 1)


def read_notebook(name: str, content: bytes, path: str, kernel: str = "") -> Notebook:
    """Messages call it `path`. `kernel` is the language that it must be in, if it states one."""
    try:
        data = json.loads(decode(content)) if content.strip() else {"cells": []}
        sources = [(n, _text(each)) for n, each in enumerate(data["cells"], 1) if _is_code(each)]
        stated = str(data.get("metadata", {}).get("kernelspec", {}).get("language") or kernel)
    except json.JSONDecodeError as error:
        message = _(
            "{path} is damaged at line {line}, and is no notebook. Open it in Jupyter, and save "
            "it again.",
            path=path,
            line=error.lineno,
        )
        raise SubmissionError(message) from error
    except (KeyError, TypeError, AttributeError, ValueError, RecursionError) as error:
        message = _("{path} is not a notebook. Open it in Jupyter, and save it again.", path=path)
        raise SubmissionError(message) from error
    if kernel not in stated.lower():
        message = _(
            "{path} is a notebook in {language}, which cannot be graded.",
            path=path,
            language=stated[:40],
        )
        raise SubmissionError(message)
    cells: list[Cell] = []
    code: list[str] = []
    for number, text in sources:
        typed = re.split(r"\r\n|[\r\n]", text)
        cells.append(Cell(number, len(code), tuple(typed)))
        code += [*([""] * len(typed) if CELL_MAGIC.match(text) else _python_lines(typed)), ""]
    return Notebook(name, "\n".join(code).encode(errors="replace"), tuple(cells))


def _is_code(cell: Any) -> bool:
    return bool(cell["cell_type"] == "code")


def _text(cell: Any) -> str:
    return "".join(cell.get("source", ""))


def _python_lines(typed: list[str]) -> Iterator[str]:
    """One for each line. A `%` or `!` that starts a line within a statement is an operator."""
    first = next((line for line in typed if line.strip()), "")
    indent = first[: len(first) - len(first.lstrip(" \t"))]  # IPython forgives an indented cell.
    statement, is_command = _Statement(), False
    for line in (each.removeprefix(indent) for each in typed):
        if is_command:
            yield ""
        elif statement.is_complete and (command := IPYTHON.match(line)):
            yield command[1] and f"{command[1]}pass"
        else:
            statement.read(f"{line}\n")
            yield line
            continue
        is_command = line.endswith("\\")


class _Statement:
    """Follows brackets and strings from line to line."""

    def __init__(self) -> None:
        self.depth, self.quote, self.is_complete = 0, "", True

    def read(self, line: str) -> None:
        place = 0
        while token := (IN_STRING if self.quote else TOKEN).search(line, place):
            word, place = token[0], token.end()
            if self.quote and word.startswith(self.quote):
                place, self.quote = token.start() + len(self.quote), ""
            elif word == "\n":
                self.quote = self.quote if len(self.quote) == 3 else ""
                self.is_complete = not (self.quote or self.depth > 0)
                return
            elif not self.quote:
                self.quote = word if word[0] in "'\"" else ""
                self.depth += (word in "([{") - (word in ")]}")
        self.is_complete = False  # A backslash has joined it to the next.
