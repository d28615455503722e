"""The pairs of similar programs as the page shows them: side by side, a line at a time."""

import difflib
import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from grader.classroom.outputs.similar import Lines, Pair, Program

MOST_SHOWN = 100


class Line(NamedTuple):
    file: str
    number: int
    text: str
    is_shared: bool  # Whether it has unusual code that the other program has too.


def copies_of(pairs: Sequence[Pair]) -> dict[str, Any]:
    """As JSON."""
    return {"count": len(pairs), "pairs": list(map(_compared, pairs[:MOST_SHOWN]))}


def _compared(pair: Pair) -> dict[str, Any]:
    programs = pair.first, pair.second
    left, right = (list(lines) for lines in map(_lines, programs, pair.shared_lines()))
    texts = (["".join(line.text.split()) for line in side] for side in (left, right))
    first, second = texts
    rows = [
        [one, other, how != "equal"]
        for how, a, b, c, d in difflib.SequenceMatcher(None, first, second).get_opcodes()
        for one, other in itertools.zip_longest(left[a:b], right[c:d])
    ]
    return {
        "authors": [each.author for each in programs],
        "similarity": pair.similarity,
        "isIdentical": sorted(pair.first.source.values()) == sorted(pair.second.source.values()),
        "rows": rows,
    }


def _lines(program: Program, shared: Lines) -> Iterator[Line]:
    for file, source in program.source.items():
        for number, text in enumerate(source.rstrip().split("\n"), 1):
            yield Line(file, number, text, number in shared.get(file, ()))
