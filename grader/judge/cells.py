"""Gives the places in a notebook's code as its cells and their lines."""

import re
from collections.abc import Mapping
from typing import TypeVar

from grader.load.notebook import Notebook
from grader.result import Counterexample, FoundTrap, Note, Result

Finding = TypeVar("Finding", Note, FoundTrap)
Notebooks = Mapping[str, Notebook]  # By the names of the sources that they became.


def in_cells(result: Result, notebooks: Notebooks) -> Result:
    if not notebooks:
        return result

    def finding(each: Finding) -> Finding:
        return finding_in_cells(each, notebooks, result.file)

    def example(each: Counterexample) -> Counterexample:
        return each._replace(error=text_in_cells(each.error, notebooks))

    return result._replace(
        file=notebooks[result.file].name if result.file in notebooks else result.file,
        traps=tuple(finding(trap) for trap in result.traps),
        notes=tuple(finding(note) for note in result.notes),
        counterexample=result.counterexample and example(result.counterexample),
        revealed=tuple(map(example, result.revealed)),
        compiler_output=text_in_cells(result.compiler_output, notebooks),
    )


def finding_in_cells(finding: Finding, notebooks: Notebooks, main: str = "") -> Finding:
    if finding.cell or not (finding.line and (book := notebooks.get(finding.file or main))):
        return finding
    cell, line = book.place(finding.line)
    return finding._replace(file=book.name, cell=cell, line=line)


def text_in_cells(printed: str, notebooks: Notebooks) -> str:
    """What an interpreter printed. It may name a second line, as in `detected at line 9`."""
    names = "|".join(map(re.escape, notebooks)) or "(?!)"
    place = rf'(?<![\w./-])(?P<file>{names})(?P<quote>"?)(?:, line |:)(?P<line>\d+)'
    aside = r"(?m:(?P<before>^(?:Syntax|Indentation)Error: .* (?:on|at) )line (?P<other>\d+))"
    book: Notebook | None = None

    def located(match: re.Match[str]) -> str:
        nonlocal book
        book = notebooks[match["file"]] if match["file"] else book
        if not book:
            return match[0]
        cell, line = book.place(int(match["line"] or match["other"]))
        start = match["before"] or f"{book.name}{match['quote']}, "
        return f"{start}cell {cell}, line {line}"

    return re.sub(f"{place}|{aside}", located, printed)
