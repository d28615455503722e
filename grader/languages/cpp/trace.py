"""Gives each class of a C++ program the members through which trace.hpp shows its fields."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tree_sitter import Node

from grader.load.languages.syntax import ancestors, descendants, text_of

CLASSES = ("class_specifier", "struct_specifier")
NO_ADDRESS = ("storage_class_specifier", "bitfield_clause")  # In an object, that is.


class Field(NamedTuple):
    name: str
    is_unset: bool  # Whether it has no default value.


class Types:
    def __init__(self, trees: Mapping[str, Node]) -> None:
        self.trees = trees
        nodes = (node for tree in trees.values() for node in descendants(tree))
        self.classes = {_name(node): node for node in nodes if _is_class(node)}

    def shape(self, name: Node, value: str) -> str:
        """Templates find any type, but for an array whose length is a variable."""
        owner = next(each for each in ancestors(name) if not each.type.endswith("declarator"))
        if name.parent and name.parent.type == "array_declarator" and owner.type == "declaration":
            return f"KTRACE_ARRAY({value}, {self.shape(name.parent, f'({value})[0]')})"
        return f"KTRACE_ANY({value})"

    def additions(self, file: str) -> Iterator[tuple[int, str]]:
        for node in descendants(self.trees[file]):
            body = node.child_by_field_name("body")
            if body and _is_class(node):
                yield body.end_byte - 1, _members(node, body)
            elif body and body.type == "compound_statement" and (made := self._made_by(node)):
                yield body.start_byte + 1, _opening(node, made)

    def _made_by(self, function: Node) -> Node | None:
        """Its class, if it is a constructor."""
        header = function.child_by_field_name("declarator")
        if not header or function.child_by_field_name("type"):
            return None
        return self.classes.get(text_of(header).partition("(")[0].rpartition("::")[2].strip())


def _members(record: Node, body: Node) -> str:
    bases = (
        each for each in _listed(record, "base_class_clause") if each.type == "type_identifier"
    )
    shown = [f"ktrace::inherited((const {text_of(base)} *) this);" for base in bases]
    shown += [f'ktrace::field("{name}", this->{name});' for name, _ in _fields(record)]
    functions = (each for each in descendants(body) if each.type == "function_declarator")
    has_constructor = any(text_of(each.children[0]) == _name(record) for each in functions)
    return (
        f"\npublic: void ktrace_fields() const {{ {' '.join(shown)} }} "
        f"void ktrace_unset() {{ {'' if has_constructor else _fills(record, set())} }} "
        "void ktrace_members() const { ktrace::members(this); } "
    )


def _opening(constructor: Node, record: Node) -> str:
    """It fills the fields that are not set yet. A static object starts with zeros."""
    initialisers = _listed(constructor, "field_initializer_list")
    given = {text_of(each.children[0]) for each in initialisers if each.children}
    if _name(record) in given:  # Another constructor has run.
        return ""
    return f" if (!ktrace_is_static(this)) {{ {_fills(record, given)} }} "


def _fills(record: Node, given: set[str]) -> str:
    unset = (each.name for each in _fields(record) if each.is_unset and each.name not in given)
    return " ".join(f"ktrace::unset(this->{name});" for name in unset)


def _fields(record: Node) -> Iterator[Field]:
    for field in _listed(record, "field_declaration_list"):
        if field.type != "field_declaration" or any(n.type in NO_ADDRESS for n in field.children):
            continue
        for declarator in field.children_by_field_name("declarator"):
            parts = {each.type: each for each in descendants(declarator)}
            is_bare = bool(declarator.next_sibling and declarator.next_sibling.type in (",", ";"))
            if "field_identifier" in parts and "function_declarator" not in parts:
                name = text_of(parts["field_identifier"])
                yield Field(name, is_bare and "reference_declarator" not in parts)


def _listed(node: Node, kind: str) -> list[Node]:
    return [item for each in node.children if each.type == kind for item in each.named_children]


def _is_class(node: Node) -> bool:
    return node.type in CLASSES and bool(node.child_by_field_name("body")) and bool(_name(node))


def _name(record: Node) -> str:
    name = record.child_by_field_name("name")
    return text_of(name) if name else ""
