"""Whether some sources are plainly unfinished, and so cannot be a solution that fails here."""

import re
from collections import Counter
from collections.abc import Iterable

from grader.authoring.importing.projects.conventions import matches, searchable

MARK = "\0"  # It stands for a comment such as TODO.
PROSE = re.compile(
    r"(?s:/\*.*?\*/|'{3}.*?'{3}|\"{3}.*?\"{3})|(?://|#(?!include|define|if|endif)).*"
    r"""|(?P<quote>["'])(?P<text>(?:\\.|[^\\\n])*?)(?P=quote)"""
)
NEUTRAL = r"""-?[01](\.0)?[fL]?|null|NULL|nullptr|None|undefined|[Tt]rue|[Ff]alse|""|\[\]|\{\}"""
REFUSAL = r"(?:raise|throw)\b[^\n]*?(?:NotImplemented|Unsupported|\0)[^\n}]*"
PLACEHOLDER = rf"(?:pass|\.\.\.|return[ \t]*(?:{NEUTRAL})?|{REFUSAL})[ \t]*;?"
END = r"[\s\0]*(?:\}|\Z|^[ \t]*(?:def |class |async |@|if __name__))"
HEADER = re.compile(
    r"(?m)(?:\bdef\s+(\w+)\s*\([^()]{0,400}\)[^:\n]*:"
    r"|\b(?!(?:if|for|while|switch|catch)\b)(\w+)\s*\([^();]{0,400}\)[\w\s,.:<>\[\]]{0,80}\{"
    r"|=>\s*\{?)"
)
ONLY_PLACEHOLDER = re.compile(rf"(?m)[\s\0]*(?:{PLACEHOLDER})?{END}")
ONLY_REFUSAL = re.compile(rf"(?m)[\s\0]*{REFUSAL}{END}")
# After a mark, a starter may return the variable that the student is to fill.
NOTHING_FOLLOWS = re.compile(rf"(?m)[\s\0]*(?:{PLACEHOLDER}|return[ \t]+\w+;?)?{END}")
NO_SCRIPT = re.compile(r"\A\s*\Z|#include|#ifndef|\bnamespace\b")  # Its work needs functions.
FUNCTIONS_A_HOLE = 4  # With more, the hole may be one that a solution has no need to fill.
OPTIONAL = {"remove"}  # An iterator may refuse this for good.


def is_unfinished(contents: Iterable[bytes]) -> bool:
    """A TODO alone proves nothing, since solutions often keep those above their code."""
    codes = [_code(content) for content in contents]
    marks = [(code, m.start()) for code in codes for m in re.finditer(MARK, code)]
    bodies = [(m[1] or m[2], code, m.end()) for code in codes for m in HEADER.finditer(code)]
    gaps = sum(_is_gap(code, place) for code, place in marks)
    empty = sum(bool(ONLY_PLACEHOLDER.match(code, place)) for _name, code, place in bodies)
    counts = Counter(name for name, _code, _place in bodies)
    refusals = sum(
        counts[name] == 1 and name not in OPTIONAL and bool(ONLY_REFUSAL.match(code, place))
        for name, code, place in bodies  # One that is defined twice may be an abstract method.
    )
    holes = max(refusals, gaps if gaps * 2 >= len(marks) else 0)
    is_blank = not bodies and all(NO_SCRIPT.search(code) for code in codes)
    return is_blank or 0 < holes * FUNCTIONS_A_HOLE >= len(bodies) or empty * 2 > len(bodies)


def _code(content: bytes) -> str:
    """Without comments, docstrings and what is in strings, but for their marks."""

    def reduced(found: re.Match[str]) -> str:
        mark = MARK if matches("code.unfinished", found[0]) else ""
        if not found["quote"]:
            return mark
        return f'"{mark or "text"}"' if found["text"] else '""'

    return PROSE.sub(reduced, searchable(content).replace(MARK, ""))


def _is_gap(code: str, place: int) -> bool:
    """Whether nothing has been written where the mark is."""
    before = code[code.rfind("\n", 0, place) + 1 : place].strip()
    if before and not before.endswith(("{", ":")):  # It is about the code on its own line.
        return bool(re.search(rf"(?:^|[{{:]\s*)(?:{PLACEHOLDER}|(?:raise|throw)\b.*)$", before))
    return bool(NOTHING_FOLLOWS.match(code, place))
