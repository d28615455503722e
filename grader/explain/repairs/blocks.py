"""Repairs to a program's blocks: a brace that is missing or extra, and indentation."""

import functools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.explain.repairs.listing import Edit, Listing

MOST_LINES = 250  # The search for a brace's place takes quadratic time.
MOST_PLACES = 3
# Above the first score a program is badly indented. The second is then too small a lead to trust.
TIDY, CLOSE = 1, 2
TAB = 4
OPENS_A_BLOCK = re.compile(r"(\)|\b(else|do|try|class +\w+|struct +\w+))$")
LABEL = re.compile(r"(case\b.*|\w+ *):|#")
STATEMENT = re.compile(r"(return|if|for|while|else)\b|[\w.]+ *[(=].*;$")
FUNCTION = re.compile(r"(?!else\b)(\w+[ *\[\]]+)+\w+ *\([^;]*$")
IMPOSSIBLE = 20  # The score of what cannot compile, where an odd indent has 1 to 4.


class Line(NamedTuple):
    start: int
    indent: int
    code: str  # Without its indentation.
    end: int  # Of the code.


def code_lines(listing: Listing) -> list[Line]:
    found = re.finditer(r"(?m)^([ \t]*)(\S(?:.*\S)?)", listing.code)
    return [Line(m.start(), len(m[1].expandtabs(TAB)), m[2], m.end()) for m in found]


def brace_edits(listing: Listing, kind: str, last_line: int) -> list[Edit]:
    """Those of this kind, among the few that leave the braces most like the indentation.

    Of edits that give the same program, only the one that fits best counts, or else the latest.
    """
    scored = sorted(_scored_brace_edits(listing, last_line), key=lambda e: (e[0], -e[2].start))
    best = scored[0][0] if scored else 0
    distinct: dict[str, tuple[str, Edit]] = {}
    for score, name, edit in scored:
        if score <= best + CLOSE * (best > TIDY) and len(distinct) < MOST_PLACES:
            code = listing.code[: edit.start] + edit.new + listing.code[edit.end :]
            distinct.setdefault("".join(code.split()), (name, edit))
    return [edit for name, edit in distinct.values() if name == kind]


@functools.lru_cache(1)
def _scored_brace_edits(listing: Listing, last_line: int) -> list[tuple[int, str, Edit]]:
    lines, end = code_lines(listing), listing.start_of(last_line + 1)
    excess = listing.code.count("{") - listing.code.count("}")
    if not excess or len(lines) > MOST_LINES:
        return []
    return [
        (_misfits([*lines[:n], *changed, *lines[n + 1 :]]), name, edit)
        for n, line in enumerate(lines)
        if line.start < end
        for name, changed, edit in _brace_changes(line, lines[:n], excess)
    ]


def _brace_changes(
    line: Line, above: Sequence[Line], excess: int
) -> Iterator[tuple[str, list[Line], Edit]]:
    """Each change to one line: its kind, the lines that take that one's place, and the edit."""
    if excess > 0 and line.code[-1] in ";}":
        closed = line._replace(code=line.code + "}" * excess)
        yield "add-closing", [closed], Edit(line.end, line.end, "}" * excess)
    if excess < 0 and OPENS_A_BLOCK.search(line.code):
        yield "add-opening", [line._replace(code=line.code + "{")], Edit(line.end, line.end, "{")
    before, brace, after = line.code.rpartition("{" if excess > 0 else "}")
    preceding = (before.strip() or (above[-1].code if above else ""))[-1:]
    if brace and (excess < 0 or preceding in ("{", ";")):
        start, left = line.end - len(after) - 1, (before + after).strip()
        yield "remove-brace", [line._replace(code=left)] * bool(left), Edit(start, start + 1, "")


def _misfits(lines: Sequence[Line]) -> int:
    """How badly the braces disagree with the indentation."""
    score = IMPOSSIBLE * _lone_elses("\n".join(each.code for each in lines))
    opened: list[tuple[int, int]] = []  # The indentation of each block's first line, and its next.
    for n, line in enumerate(lines):
        following = lines[n + 1 : n + 3]
        outer, inner = opened[-1] if opened else (0, 0)
        if not opened:
            score += IMPOSSIBLE * bool(STATEMENT.match(line.code))
        elif line.code[0] == "}":
            score += 2 * (line.indent < outer) + (line.indent != outer)
        elif line.indent <= outer and FUNCTION.match(line.code):
            score += IMPOSSIBLE
        elif not LABEL.match(line.code):
            score += 2 * (line.indent <= outer < inner) + 2 * (line.indent < outer)
            score += len(opened) * line.code.startswith("return 0;")
        if following and OPENS_A_BLOCK.search(line.code) and following[0].code[-1] == ";":
            score += 2 * all(each.indent > line.indent for each in following)
        score += 4 * bool(following and line.code[-1] == following[0].code[0] == "{")
        for brace in re.findall("[{}]", line.code):
            if brace == "{":
                opened.append((line.indent, (following or [line])[0].indent))
            elif opened:
                opened.pop()
            else:
                score += IMPOSSIBLE
    return score


def _lone_elses(code: str) -> int:
    """How many do not come just one statement after an `if` or an `else` of their block."""
    count, statements = 0, [2]  # In each open block, since its last `if` or `else`.
    for token in re.findall(r"[{};]|\b(?:if|else)\b|\bfor *\([^;]*;[^;]*;", code):
        count += token == "else" and statements[-1] != 1
        if token == "{":
            statements.append(2)
        elif token in ("if", "else"):
            statements[-1] = 0
        elif token == "}" and len(statements) > 1:
            statements[-2:] = [statements[-2] + 1]
        elif token == ";":
            statements[-1] += 1
    return count


def indentation_edits(listing: Listing, number: int) -> Iterator[list[Edit]]:
    """Moves a line to each depth that the lines above it allow: alone, then with those below."""
    lines, start = code_lines(listing), listing.start_of(number)
    above, below = [x for x in lines if x.start < start], [x for x in lines if x.start >= start]
    if not below:
        return

    def margin(line: Line) -> str:
        return listing.text[line.start : line.end - len(line.code)]

    own, margins = margin(below[0]), [margin(each) for each in reversed(above)] or [""]
    deeper = [margin(each) for each in below[1:2]] + [margins[0] + (margins[0][:TAB] or " " * TAB)]
    end = next((n for n, x in enumerate(below) if not margin(x).startswith(own)), len(below))
    body = next((n for n, x in enumerate(below[1:end], 1) if margin(x) == own), end)
    for count in dict.fromkeys((1, body, end)):
        for new in dict.fromkeys(each for each in (*margins, *deeper) if each != own):
            yield [Edit(each.start, each.start + len(own), new) for each in below[:count]]
