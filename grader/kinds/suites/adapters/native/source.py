"""What can be read from C and C++ source without compiling it."""

import functools
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from posixpath import basename, normpath
from typing import NamedTuple

from grader.text import decode

STRING = r'"(?:\\[\s\S]|[^"\\\n])*"'
COMMENT_OR_LITERAL = re.compile(
    r"//(?:\\\r?\n|.)*|/\*[\s\S]*?(?:\*/|\Z)"
    rf'|\b(?:u8|[uUL])?R"([^(\s]{{0,16}})\([\s\S]*?(?:\)\1"|\Z)|{STRING}'
    r"|(?<![0-9a-fA-F])'(?:\\.|[^'\\\n]){1,8}'"
)
INCLUDE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+)')
CONDITIONAL = re.compile(r"\s*#\s*(if|ifdef|ifndef|elif|else|endif)\b(.*)")
MAIN = re.compile(r"(?<![\w:.>])main(?=\s*\([^;{}]*\{)")


class Include(NamedTuple):
    path: str
    is_quoted: bool
    start: int


@functools.lru_cache(maxsize=64)
def code_of(content: bytes, literals: bool = False) -> str:
    """With spaces in place of comments and, unless they are wanted, of what is in quotes.

    Each character stands for the byte at its place.
    """

    def blank(found: re.Match[str]) -> str:
        is_kept = literals and not found[0].startswith("/")
        return found[0] if is_kept else re.sub(".", " ", found[0])

    return COMMENT_OR_LITERAL.sub(blank, "".join(map(chr, content)))


def words_of(content: bytes) -> set[str]:
    return set(re.findall(r"\w+", code_of(content)))


def includes(content: bytes) -> list[Include]:
    found = INCLUDE.finditer(code_of(content, literals=True))
    return [Include(text_of(each[2]), each[1] == '"', each.start()) for each in found]


def text_of(code: str) -> str:
    """A piece of what `code_of` gave, as its author wrote it."""
    return decode(bytes(map(ord, code)))


def meant_by(path: str, names: Iterable[str]) -> str | None:
    """The file of that name whose folders are most like those in an `#include`."""
    parts = normpath(path).split("/")[::-1]

    def likeness(name: str) -> tuple[list[bool], int]:
        pairs = zip(parts, name.split("/")[::-1], strict=False)
        return [one == other for one, other in pairs if one == other], -name.count("/")

    return max((name for name in names if basename(name) == parts[0]), key=likeness, default=None)


def included_by(first: Iterable[str], files: Mapping[str, bytes]) -> list[str]:
    """The files that those include, directly or through one another."""
    found = list(first)
    count = len(found)
    for name in found:  # It grows meanwhile.
        wanted = {basename(each.path) for each in includes(files[name])}
        found += [other for other in files if basename(other) in wanted and other not in found]
    return found[count:]


def mains(content: bytes) -> list[int]:
    """Where the name is in each definition of `main`."""
    code = code_of(content)
    places = (found.start() for found in MAIN.finditer(code))
    return [n for n in places if code.count("{", 0, n) <= code.count("}", 0, n)]


def with_main_renamed(content: bytes, name: str) -> bytes:
    for place in reversed(mains(content)):
        content = content[:place] + name.encode() + content[place + len("main") :]
    return content


def calls(content: bytes, pattern: str) -> Iterator[tuple[re.Match[str], int]]:
    """Each match, with its line, in the code that is compiled when no flag defines a macro."""
    code, blanked = _active(code_of(content, literals=True)), code_of(content)
    for found in re.finditer(pattern, code):
        line_start = code.rfind("\n", 0, found.start()) + 1
        is_macro = code[line_start : found.start()].lstrip().startswith("#")
        if blanked[found.start()] != " " and not is_macro:
            yield found, code.count("\n", 0, found.start()) + 1


def _active(code: str) -> str:
    defined = set(re.findall(r"#\s*define\s+(\w+)", code))
    branches: list[bool | None] = []  # None where the condition is beyond this.
    lines = code.split("\n")
    for place, line in enumerate(lines):
        directive = CONDITIONAL.match(line)
        if not directive:
            lines[place] = " " * len(line) if False in branches else line
        elif directive[1].startswith("if"):
            branches.append(_holds(directive[1], directive[2].strip(), defined))
        elif branches and directive[1] == "endif":
            branches.pop()
        elif branches:
            branches[-1] = False if branches[-1] else None
    return "\n".join(lines)


def _holds(directive: str, condition: str, defined: Collection[str]) -> bool | None:
    if condition in ("0", "1"):
        return condition == "1"
    asked = re.fullmatch(r"defined[\s(]+(\w+)\s*\)?" if directive == "if" else r"(\w+)", condition)
    if not asked or directive == "ifndef" or re.match("_|GTEST_|UNITY_|CATCH_", asked[1]):
        return None
    return asked[1] in defined
