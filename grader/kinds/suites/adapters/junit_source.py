"""JUnit's tests as their source shows them, for when they cannot be run."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tree_sitter import Node, Parser

from grader.kinds.suites.adapter import Files, Test
from grader.load.languages.syntax import load_grammar, text_of

GRAMMAR = "tree_sitter_java:language"
TESTS = {"Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate", "Theory"}
SKIPS = {"Disabled", "Ignore"}
TYPES = "class_declaration", "interface_declaration"


class Class(NamedTuple):
    name: str  # As the JVM has it.
    node: Node

    def members(self, *types: str) -> list[Node]:
        body = self.node.child_by_field_name("body")
        return [each for each in body.children if each.type in types] if body else []

    @property
    def parents(self) -> list[str]:
        clauses = ("superclass", "super_interfaces", "extends_interfaces")
        texts = (text_of(each) for each in self.node.children if each.type in clauses)
        return re.findall(r"\w+", re.sub(r"<.*?>", "", " ".join(texts)))


def declared(files: Files) -> list[Test]:
    """Each has its display name, if any, for a name."""
    sources = {n: c for n, c in {**files.tests, **files.support}.items() if n.endswith(".java")}
    classes = {file: list(_classes(content)) for file, content in sources.items()}
    known = {_name(each.node): each for found in classes.values() for each in found}
    tests = []
    for file in files.tests:
        for owner in filter(_is_run, classes[file]):
            methods = _methods(owner, known)
            is_old = any("TestCase" in each.parents for each in _lineage(owner, known))
            for name, method in methods.items():
                marks = _annotations(method)
                words = _modifiers(method)
                is_test = marks.keys() & TESTS or (
                    is_old and name[:4] == "test" and "public" in words
                )
                if is_test and not marks.keys() & SKIPS:
                    tests.append(_test(f"{owner.name}.{name}", file, method, marks))
    return tests


def without(content: bytes, hidden: Sequence[Test]) -> bytes | None:
    """The comments above each go too. None if one is inherited, or its arguments lie elsewhere."""
    wanted = {test.id.partition("#")[0] for test in hidden}
    found = set()
    copy = bytearray(content)
    for owner in _classes(content):
        for method in owner.members("method_declaration"):
            marks = _annotations(method)
            if (name := f"{owner.name}.{_name(method)}") not in wanted or "GradedTest" not in marks:
                continue
            if any(re.fullmatch("(Method|Field|CsvFile|Arguments)Source", mark) for mark in marks):
                return None
            found.add(name)
            first, last = method, method
            while (before := first.prev_sibling) and before.type.endswith("comment"):
                first = before
            if (after := method.next_sibling) and after.start_point.row == method.end_point.row:
                last = after if after.type.endswith("comment") else last
            span = slice(first.start_byte, last.end_byte)
            copy[span] = re.sub(rb"[^\r\n]", b"\0", content[span])
    return re.sub(rb"[ \t]*\0+", b"", bytes(copy)) if found == wanted else None


def _test(test_id: str, file: str, method: Node, marks: Mapping[str, str]) -> Test:
    graded = marks.get("GradedTest", "")
    points = re.search(r"\b(points|max_?[sS]core|marks)\s*=\s*(\d*\.?\d+)", graded)
    seen = re.search(r"\bvisibility\s*=\s*([^,)]+)", graded)
    title = re.search(r'\bname\s*=\s*"(.*?)"', graded)
    title = title or re.search('"(.*)"', marks.get("DisplayName", ""))
    return Test(
        test_id,
        title[1] if title else "",
        file,
        method.start_point.row + 1,
        float(points[2]) if points else None,
        hidden=bool(seen and "visible" not in seen[1].lower()),
    )


def _classes(content: bytes) -> Iterator[Class]:
    """One that is skipped is left out, with those inside it."""
    top = Parser(load_grammar(GRAMMAR)).parse(content).root_node
    packages = (each for each in top.children if each.type == "package_declaration")
    prefix = "".join(f"{text_of(each.named_children[-1])}." for each in packages)
    pending = [Class(prefix + _name(each), each) for each in top.children if each.type in TYPES]
    while pending:
        found = pending.pop(0)
        if not _annotations(found.node).keys() & SKIPS:
            yield found
            pending += [Class(f"{found.name}${_name(n)}", n) for n in found.members(*TYPES)]


def _is_run(owner: Class) -> bool:
    words = _modifiers(owner.node)
    is_inner = "$" in owner.name and "static" not in words
    if owner.node.type != "class_declaration" or "abstract" in words:
        return False
    return not is_inner or "Nested" in _annotations(owner.node)


def _lineage(owner: Class, known: Mapping[str, Class]) -> list[Class]:
    """It, and then what it inherits from."""
    line = [owner]
    for each in line:
        line += [known[n] for n in each.parents if n in known and known[n] not in line]
    return line


def _methods(owner: Class, known: Mapping[str, Class]) -> dict[str, Node]:
    """Of namesakes in one class, a test is preferred."""
    methods: dict[str, Node] = {}
    for each in reversed(_lineage(owner, known)):
        own = each.members("method_declaration")
        own.sort(key=lambda method: bool(_annotations(method).keys() & TESTS))
        methods |= {_name(method): method for method in own}
    return methods


def _name(node: Node) -> str:
    return text_of(node.child_by_field_name("name") or node)


def _marks(node: Node) -> list[Node]:
    return [mark for each in node.children if each.type == "modifiers" for mark in each.children]


def _modifiers(node: Node) -> set[str]:
    return {mark.type for mark in _marks(node)}


def _annotations(node: Node) -> dict[str, str]:
    """Their texts, by their simple names."""
    marks = (mark for mark in _marks(node) if mark.type.endswith("annotation"))
    return {_name(mark).rpartition(".")[2]: text_of(mark) for mark in marks}
