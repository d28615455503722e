"""Lets Java test code call a student's methods by their bare names. No line's number changes.

Each case is a subclass of the `host`, the class that has them. Methods that stand in no class are
given one.
"""

import re
from collections.abc import Iterator
from typing import Any

from tree_sitter import Node

from grader.load.languages.syntax import parse, text_of
from grader.load.submission import Submission

HEADING = ("package_declaration", "import_declaration", "line_comment", "block_comment")
OPENING = b"import java.io.*; import java.util.*; class KataAnswer { "
Edit = tuple[int, int, bytes]


def prepare(source: Submission, code: str) -> tuple[dict[str, bytes], dict[str, Any]]:
    language = source.language
    files = {name: _in_a_class(parse(language, t), t) for name, t in source.files.items()}
    trees = {name: parse(language, text) for name, text in files.items()}
    named = set(re.findall(r"\w+", code))
    bare = set(re.findall(r"(?<![\w.])(?:[A-Z]\w*|\w+(?=\s*\())", code))
    classes = [(n, c) for n in trees for c in trees[n].children if c.type == "class_declaration"]
    edits: dict[str, list[Edit]] = {name: [] for name in files}
    for file, each in classes:
        for member in (member for member in _members(each) if _name(member) in named):
            if _modifiers(member, "static") or _name(member) in bare:
                edits[file] += _without(member, "private")

    def offered(each: Node) -> list[Node]:
        return [member for member in _members(each) if _name(member) in bare]

    home = source.main
    facts: dict[str, Any] = {}
    if hosts := [pair for pair in classes if offered(pair[1])]:
        home, host = max(hosts, key=lambda pair: (len(offered(pair[1])), pair[0] == source.main))
        body = host.children[-1]
        made = [each for each in body.children if each.type == "constructor_declaration"]
        plain = [
            each for each in made if not each.children_by_field_name("parameters")[0].named_children
        ]
        edits[home] += [
            *_without(host, "final"),
            *(e for c in plain for e in _without(c, "private")),
        ]
        if lacks_constructor := bool(made and not plain):
            added = f"{_name(host)}(KataTest test) {{ throw new Error(); }}".encode()
            edits[home].append((body.start_byte + 1, body.start_byte + 1, added))
        methods = [each for each in offered(host) if each.type == "method_declaration"]
        needs_object = not lacks_constructor and not all(_modifiers(m, "static") for m in methods)
        facts = {"host": _name(host), "lacks_constructor": lacks_constructor}
        facts["needs_object"] = needs_object
    for name in files:
        for start, end, new in sorted(edits[name], reverse=True):
            files[name] = files[name][:start] + new + files[name][end:]
    packages = sorted({_package(tree) for tree in trees.values()} - {""})
    return files, {**facts, "package": _package(trees[home]), "packages": packages}


def _in_a_class(tree: Node, text: bytes) -> bytes:
    if tree.has_error and re.search(rb"\b(class|interface|enum|record)\s+\w+", text):
        return text
    if not (tree.has_error or any(each.type == "method_declaration" for each in tree.children)):
        return text
    start = next(each.start_byte for each in tree.children if each.type not in HEADING)
    return text[:start] + OPENING + text[start:] + b"\n}\n"


def _members(declaration: Node) -> Iterator[Node]:
    members = declaration.children[-1].named_children
    return (each for each in members if each.type != "constructor_declaration")


def _name(declaration: Node) -> str:
    name = (declaration.child_by_field_name("declarator") or declaration).child_by_field_name(
        "name"
    )
    return text_of(name) if name else ""


def _modifiers(declaration: Node, word: str) -> list[Node]:
    lists = (each for each in declaration.children if each.type == "modifiers")
    return [each for listed in lists for each in listed.children if each.type == word]


def _without(declaration: Node, word: str) -> list[Edit]:
    return [(each.start_byte, each.end_byte, b"") for each in _modifiers(declaration, word)]


def _package(tree: Node) -> str:
    found = (each for each in tree.children if each.type == "package_declaration")
    return next((text_of(each.named_children[-1]) for each in found), "")
