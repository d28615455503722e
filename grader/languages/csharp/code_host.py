"""Lets C# test code call a student's methods by their bare names. No line's number changes.

The cases are a further part of the `host`, the class that has them. In a `script`, a file of
top-level statements, they take the place of those that its functions do not need.
"""

import re
from collections.abc import Iterator
from typing import Any

from tree_sitter import Node

from grader.kinds.code.templates import HERE
from grader.load.languages.syntax import descendants, parse, text_of
from grader.load.submission import Submission

DECLARING = ("parameter", "variable_declarator", "catch_declaration")
Prepared = tuple[dict[str, bytes], dict[str, Any]]


def prepare(source: Submission, code: str) -> Prepared:
    files = dict(source.files)
    trees = {name: parse(source.language, text) for name, text in files.items()}
    classes = [(name, *each) for name in trees for each in _classes(trees[name], "")]
    facts: dict[str, Any] = {"namespaces": sorted({space for _, space, _ in classes} - {""})}
    for name, tree in trees.items():
        statements = [each for each in tree.children if each.type == "global_statement"]
        if statements and not tree.has_error:
            files[name] = _script(files[name], statements)
            return files, facts | {"script": name, "line": statements[-1].end_point.row + 1}

    bare = set(re.findall(r"(?<![\w.])(?:[A-Z]\w*|\w+(?=\s*\())", code))

    def offered(each: Node) -> list[Node]:
        after_dot = set(re.findall(rf"\b{re.escape(_name(each))}\.(\w+)", code))
        members = (m for body in each.children_by_field_name("body") for m in body.named_children)
        return [m for m in members if _name(m) in (bare | after_dot) - {_name(each)}]

    plain = [each for each in classes if _is_plain_class(each[2])]
    facts |= {"host": "KataCases"}
    if hosts := [each for each in plain if offered(each[2])]:
        file, space, host = max(hosts, key=lambda each: len(offered(each[2])))
        if not _has(host, "partial"):
            at = next(each.start_byte for each in host.children if each.type == "class")
            files[file] = files[file][:at] + b"partial " + files[file][at:]
        methods = [each for each in offered(host) if each.type == "method_declaration"]
        facts |= {"host": _name(host), "space": space}
        facts["needs_object"] = not all(_has(each, "static") for each in methods)
        facts["others"] = [f"{s}.{_name(c)}".lstrip(".") for _, s, c in hosts if c != host]
    return files, facts


def _script(text: bytes, statements: list[Node]) -> bytes:
    """It keeps functions, constants, and what sets the variables that those use."""
    variables = {name for each in statements for name in _variables(each)}
    kept = [each for each in statements if _is_definition(each)]
    needed: set[str] = set()
    for each in kept:  # It grows meanwhile.
        needed |= _free_names(each) & variables
        kept += [other for other in statements if other not in kept and _variables(other) & needed]
    functions = {_name(each.children[0]) for each in kept}
    for each in (each for each in statements if each not in kept):
        used = _free_names(each)
        sets_up = used & needed and not used & {"Console", "Environment", *functions}
        if not (sets_up and used & variables <= needed):
            blank = re.sub(rb"[^\n]", b" ", text[each.start_byte : each.end_byte])
            text = text[: each.start_byte] + blank + text[each.end_byte :]
    return text[: statements[-1].end_byte] + HERE + text[statements[-1].end_byte :]


def _is_definition(statement: Node) -> bool:
    inner = statement.children[0]
    is_lambda = bool(re.match(r"[^=]*=\s*(\([^()]*\)|\w+)\s*=>", text_of(inner)))
    is_value = inner.type == "local_declaration_statement" and (_has(inner, "const") or is_lambda)
    return is_value or inner.type == "local_function_statement"


def _variables(statement: Node) -> set[str]:
    lists = (e for e in statement.children[0].children if e.type == "variable_declaration")
    return {_name(e) for each in lists for e in each.children if e.type == "variable_declarator"}


def _free_names(statement: Node) -> set[str]:
    nodes = list(descendants(statement))
    own = {_name(each) for each in nodes if each.type in DECLARING}
    own |= {text_of(each) for each in nodes if each.type == "implicit_parameter"}
    loops = (each for each in nodes if each.type == "foreach_statement")
    own |= {text_of(left) for each in loops for left in each.children_by_field_name("left")}
    return {text_of(each) for each in nodes if each.type == "identifier"} - own


def _classes(holder: Node, space: str) -> Iterator[tuple[str, Node]]:
    """Each type that stands in no other, with its namespace."""
    for each in holder.named_children:
        inner = f"{space}.{_name(each)}".lstrip(".")
        if each.type == "file_scoped_namespace_declaration":
            yield from _classes(each, space := inner)
        elif each.type == "namespace_declaration":
            yield from _classes(each.children_by_field_name("body")[0], inner)
        elif each.type.endswith("_declaration"):
            yield space, each


def _is_plain_class(node: Node) -> bool:
    is_generic = any(each.type == "type_parameter_list" for each in node.children)
    return node.type == "class_declaration" and not is_generic


def _name(declaration: Node) -> str:
    name = declaration.child_by_field_name("name")
    return text_of(name) if name else ""


def _has(declaration: Node, word: str) -> bool:
    return any(each.type == "modifier" and text_of(each) == word for each in declaration.children)
