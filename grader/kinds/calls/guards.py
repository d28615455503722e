"""A submission's top-level code, in pieces that a harness can be told to leave out.

Each language's top_level.scm captures the pieces. The capture's name picks the code that goes round
one, from `guards` in calls.yaml. These captures have further meanings:

    @name       beside a value, the variable that it sets
    @offered    a function that only top-level code can reach. Its guard goes after the @last piece
    @whole      only for a query's conditions

A guard called `prelude` goes at the top of each file. Python's harness guards statements itself.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from string import Template
from typing import NamedTuple

from tree_sitter import Node

from grader.load.languages.harnesses import harness_for, rules_for
from grader.load.languages.index import FileIndex
from grader.load.languages.syntax import descendants, matches, parse, text_of
from grader.load.languages.table import Languages
from grader.load.submission import Submission

QUERY = "top_level.scm"
DEFINITION = re.compile(r"function|class|lambda|anonymous_method|method_reference")


class Piece(NamedTuple):
    id: str
    file: str
    capture: str
    node: Node
    variable: Node | None


def pieces(source: Submission) -> Iterator[Piece]:
    query = harness_for(source.language.id).folder / QUERY
    for file, content in source.files.items() if query.is_file() else ():
        stem = re.sub(r"\W", "_", posixpath.basename(file), flags=re.ASCII)
        for match in matches(source.language, query, parse(source.language, content)):
            for capture in match.keys() - {"name", "whole", "static"}:
                node = match[capture]
                if not ("name" in match and DEFINITION.search(node.type)):
                    place = f"{stem}.{node.start_point.row + 1}.{node.start_point.column}"
                    yield Piece(place, file, capture, node, match.get("name"))


def guarded(source: Submission) -> Submission:
    """No line's number changes."""
    guards, every = harness_for(source.language.id).guards, list(pieces(source))
    files = dict(source.files)
    for file in {piece.file for piece in every if piece.capture in guards}:
        own, text = [piece for piece in every if piece.file == file], files[file]
        last = max((_end(piece.node) for piece in own if piece.capture == "last"), default=0)
        edits = []
        for piece in (piece for piece in own if piece.capture in guards):
            start, end = piece.node.start_byte, _end(piece.node)
            before, *rest = (
                Template(guards[piece.capture]).safe_substitute(id=piece.id).split("$code")
            )
            code = text[start:end].join(part.encode() for part in (before, *rest))
            edits.append((last, last, code) if piece.capture == "offered" else (start, end, code))
        for start, end, code in sorted(set(edits), reverse=True):
            text = text[:start] + code + text[end:]
        files[file] = guards.get("prelude", "").encode() + text
    return source._replace(files=files)


def needed_pieces(source: Submission, known: Languages, asked: Collection[str]) -> set[str]:
    """The ids of those that may set a variable which the functions that are asked for read."""
    language = source.language
    query = rules_for(language, known)
    assert query
    files = [FileIndex(language, query, name, text) for name, text in source.files.items()]
    words = (word for index in files for word in index.words if not word.block.function)
    read = {word.text for word in words if "variable" in word.roles} & _names_reached(files, asked)
    return {
        piece.id
        for piece in pieces(source)
        if any(
            not n.children and text_of(n) in read for n in descendants(piece.variable or piece.node)
        )
    }


def _names_reached(files: list[FileIndex], asked: Collection[str]) -> set[str]:
    """These, and all but the local variables of each function or class that is so named."""
    uses: dict[str, set[str]] = defaultdict(set)
    for block in (block for index in files for block in index.blocks if block.function):
        local = {word.text for word in block.words if "variable" in word.roles}
        local -= {word.text for word in block.words if "global" in word.roles}
        uses[block.title] |= {word.text for word in block.words} - local
        if block.parent and block.title.lower() != "main":
            uses[block.parent.title].add(block.title)
    reached = list(asked)
    for name in reached:  # It grows meanwhile.
        reached += uses.pop(name, ())
    return set(reached)


def _end(node: Node) -> int:
    """A node may take in the comment that follows it."""
    last = node
    while last.children and last.children[-1].type != "comment":
        last = last.children[-1]
    code = [each for each in last.children if each.type != "comment"]
    return _end(code[-1]) if code else node.end_byte
