"""Which files a JavaScript source imports, and which names it takes from them."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from posixpath import basename, dirname, join, normpath, splitext
from typing import NamedTuple

from grader.text import decode

ENDINGS = ".js", ".mjs", ".cjs", ".ts", ".mts", ".cts"
COMMENT_OR_STRING = re.compile(r"""(//.*|/\*[\s\S]*?\*/)|(["'`])(?:\\.|(?!\2)[^\\\n])*\2""")
IMPORT = re.compile(
    r"""(?:\b(?:import|export)\b(?P<clause>[\w\s{},*$]{0,4000}?)\bfrom"""
    r"""|(?:\{(?P<taken>[\w\s,:$]{0,4000})\}\s*=\s*)?\b(?:require\w*|import|\w*[mM]ock\w*)\s*\(?)"""
    r"""\s*["'`](?P<path>[^"'`\n]+)["'`]"""
)


class Import(NamedTuple):
    path: str  # As it is written.
    names: list[str]  # With `default` for a default import.


def without_comments(text: str) -> str:
    return COMMENT_OR_STRING.sub(lambda found: " " if found[1] else found[0], text)


def imports(content: bytes) -> Iterator[Import]:
    for found in IMPORT.finditer(without_comments(decode(content))):
        before, _brace, listed = (found["clause"] or "").partition("{")
        names = re.findall(r"(?:^|,)\s*([\w$]+)", listed or found["taken"] or "")
        has_default = re.match(r"\s*(?!type\b)[\w$]", before)
        yield Import(found["path"], ["default", *names] if has_default else names)


def local_imports(name: str, content: bytes) -> Iterator[Import]:
    """Those of files, by their paths from where `name` starts. They may lack an ending."""
    for path, names in imports(content):
        if re.match(r"\.\.?(/|$)", path):
            yield Import(normpath(join(dirname(name), path)), names)


def resolve(path: str, exists: Callable[[str], bool]) -> str | None:
    """TypeScript writes `sum.js` for `sum.ts`."""
    bases = path, f"{path}/index", without_ending(path)
    names = (normpath(base + end) for base in bases for end in ("", *ENDINGS, ".json"))
    return next(filter(exists, names), None)


def without_ending(path: str) -> str:
    return splitext(path)[0] if path.endswith(ENDINGS) else path


def stem(path: str) -> str:
    return basename(without_ending(path))


def imported_files(script: Path) -> list[Path]:
    """One that is not on the disk has the path by which it is imported."""
    if script.suffix not in ENDINGS or not script.is_file():
        return []
    paths = (each.path for each in local_imports(script.as_posix(), script.read_bytes()))
    return [Path(resolve(path, lambda name: Path(name).is_file()) or path) for path in paths]


def reached(first: list[Path], follows: Callable[[Path], bool] = bool) -> list[Path]:
    """Those files, and all that they import, directly or through the files that it `follows`."""
    found = list(first)
    for path in found:  # It grows meanwhile.
        if path in first or follows(path):
            found += [each for each in dict.fromkeys(imported_files(path)) if each not in found]
    return found
