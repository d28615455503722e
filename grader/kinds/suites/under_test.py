"""Which of the student's functions a failed assertion is about."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from posixpath import basename

from grader.kinds.suites.failures import PLACE
from grader.load.languages.harnesses import rules_for
from grader.load.languages.index import FileIndex
from grader.load.languages.table import Languages
from grader.load.submission import Submission
from grader.messages import _
from grader.text import decode

CALL = re.compile(r"(\w+)\s*\(")
MOST_LINES = 40
Places = Mapping[str, Sequence[str]]  # Where each function is defined, as `file:line`.


def lines_before(trace: str, name: str, content: bytes, first: int) -> list[str]:
    """Of a test that begins at line `first`: those in the trace, and then back to its start."""
    lines = decode(content).split("\n")
    rows = [int(row) for path, row in PLACE.findall(trace) if basename(path) == basename(name)]
    earlier = range(rows[-1] - 1, max(first, rows[-1] - MOST_LINES) - 1, -1) if rows else ()
    return [lines[row - 1] for row in (*rows, *earlier) if 0 < row <= len(lines)]


def functions_of(source: Submission, known: Languages) -> Places:
    language, places = source.language.original, defaultdict(list)
    if query := rules_for(language, known):
        for file, content in source.files.items():
            for block in FileIndex(language, query, file, content).blocks:
                if block.kind == "function" and block.name:
                    places[block.title].append(f"{basename(file)}:{block.name.row + 1}")
    return places


def where_defined(lines: list[str], functions: Places) -> str:
    """A sentence about the first of them that these lines call, if only one has its name."""
    name = next((name for line in lines for name in CALL.findall(line) if name in functions), "")
    if len(places := functions.get(name, ())) != 1:
        return ""
    return _("This test calls your `{name}`, which begins at {place}.", name=name, place=places[0])
