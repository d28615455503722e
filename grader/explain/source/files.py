"""The student's own files, parsed, for the explainers that read them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from grader.explain.attempt import Attempt
from grader.explain.finding import Place
from grader.explain.guide import load_guide
from grader.explain.observations import observation
from grader.explain.source.macros import with_macros_expanded
from grader.load.languages.syntax import descendants, parse
from grader.load.submission import Submission
from grader.text import decode

MOST_BYTES = 30_000  # In one file. Patterns and mutants take too long on more.
MOST_FILES = 20
LONG_LINE = 240


class Source(NamedTuple):
    name: str
    text: str  # With spaces in place of its comments, and in a form that its grammar can parse.
    tree: Node
    strings: list[range]  # Where its string literals are in the text.

    def place(self, offset: int) -> Place:
        return Place(self.name, self.text.count("\n", 0, offset) + 1)

    def search(self, pattern: str) -> Iterator[re.Match[str]]:
        """The matches that start outside a string. A long line, slow to search, is passed over."""
        text = re.sub(rf"(?m)^.{{{LONG_LINE},}}", lambda line: ";" * len(line[0]), self.text)
        for match in re.finditer(pattern, text, re.MULTILINE):
            if not any(match.start() in each[1:] for each in self.strings):
                yield match


@observation
def read_sources(attempt: Attempt) -> list[Source]:
    return sources_of(attempt.program.source)


def sources_of(submission: Submission) -> list[Source]:
    """The entry file comes first. A language with no grammar gives none."""
    if not submission.language.grammar:
        return []
    sources, implied = [], load_guide(submission.language).implied
    names = sorted(submission.files, key=lambda name: name != submission.main)[:MOST_FILES]
    for name in (name for name in names if len(submission.files[name]) <= MOST_BYTES):
        text = decode(submission.files[name]).replace("\r\n", "\n")
        for node in descendants(parse(submission.language, one_byte_each(text))):
            if "comment" in node.type:
                blank = re.sub(r".", " ", text[node.start_byte : node.end_byte])
                text = text[: node.start_byte] + blank + text[node.end_byte :]
        text = with_macros_expanded(text)
        for pattern, new in implied.items():
            text = re.sub(pattern, new, text)
        tree = parse(submission.language, one_byte_each(text))
        strings = [range(*node.byte_range) for node in descendants(tree) if "string" in node.type]
        sources.append(Source(name, text, tree, strings))
    return sources


def lacks(attempt: Attempt, pattern: str) -> bool:
    """Whether it is sure that no file has such code."""
    sources = read_sources(attempt)
    is_all = len(sources) == len(attempt.program.source.sources)  # Supplied code may do it.
    is_all = is_all and not attempt.program.source.libraries
    return bool(pattern) and is_all and not any(re.search(pattern, s.text) for s in sources)


def place_of_text(attempt: Attempt, printed: str) -> Place | None:
    """The one line that has this text in a string, if there is just one."""
    places = {
        source.place(each.start)
        for source in read_sources(attempt)
        for each in source.strings
        if printed in source.text[each.start : each.stop]
    }
    return places.pop() if len(places) == 1 else None


def one_byte_each(text: str) -> bytes:
    """The text in ASCII, so that the tree's byte offsets are also offsets in the text."""
    return re.sub(r"[^\0-\x7f]", "x", text).encode()
