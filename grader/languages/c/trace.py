"""Describes a C program's types to the probes in trace.h, since C cannot find them out itself."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from posixpath import basename

from tree_sitter import Node

from grader.load.languages.syntax import ancestors, descendants, text_of

MOST_RECORDS = 64  # As in trace.h.
NUMBERS = ("primitive_type", "sized_type_specifier", "enum_specifier")
UNKNOWN = "KTRACE_UNKNOWN"


class Types:
    def __init__(self, trees: Mapping[str, Node]) -> None:
        self.trees = trees
        definitions: dict[str, list[Node]] = defaultdict(list)
        self.records: list[tuple[str, str, Node]] = []  # Each one's file, name and definition.
        for file, tree in trees.items():
            for node in descendants(tree):
                if node.type == "type_definition":
                    for name in map(_name_in, node.children_by_field_name("declarator")):
                        definitions[text_of(name)].append(name)
                elif node.type == "struct_specifier" and (spelling := _spelling(node)):
                    definitions[spelling] += [node] if spelling.startswith("struct ") else []
                    is_local = any(each.type == "compound_statement" for each in ancestors(node))
                    self.records += [] if is_local else [(file, spelling, node)]
        del self.records[MOST_RECORDS:]
        self.defined = {name: found[0] for name, found in definitions.items() if len(found) == 1}

    def shape(self, name: Node, value: str, is_target: bool = False) -> str:
        """An expression for the type of `value`, which is declared as `name` is."""
        outer = name.parent
        assert outer
        if outer.type == "array_declarator" and not _is_parameter(name):
            has_size = outer.child_by_field_name("size") or _is_initialised(outer)
            item = self.shape(outer, f"({value})[0]")
            return f"KTRACE_ARRAY({value}, {item})" if has_size and not is_target else UNKNOWN
        if outer.type in ("array_declarator", "pointer_declarator"):
            is_row = bool(outer.parent and outer.parent.type == "array_declarator")
            return f"KTRACE_POINTER({self.shape(outer, f'*({value})', is_target=not is_row)})"
        if outer.type == "function_declarator" and value != "kata_result":
            return UNKNOWN
        if outer.type.endswith("declarator"):
            return self.shape(outer, value, is_target)
        return self._of_specifier(outer.child_by_field_name("type"), value, is_target, name)

    def additions(self, file: str) -> Iterator[tuple[int, str]]:
        """At its end, a function for each struct that it can see, which shows the fields."""
        seen = self._included(file) if file.endswith(".c") else []
        for number, (home, spelling, record) in enumerate(self.records):
            if home in seen:
                fields = "".join(map(self._field, _fields(record)))
                yield (
                    self.trees[file].end_byte,
                    f"\nKTRACE_RECORD({number}, {spelling}, {fields})\n",
                )

    def _field(self, name: Node) -> str:
        value = f"ktrace_it->{text_of(name)}"
        return f'KTRACE_FIELD("{text_of(name)}", {value}, {self.shape(name, value)}); '

    def _of_specifier(self, base: Node | None, value: str, is_target: bool, name: Node) -> str:
        if base is None or text_of(base) == "void" or base.type == "union_specifier":
            return UNKNOWN
        if base.type == "struct_specifier":
            tag = base.child_by_field_name("name")
            record = self.defined.get(f"struct {text_of(tag)}") if tag else base
            numbers = (n for n, (_, _, each) in enumerate(self.records) if each == record)
            return next((f"KTRACE_STRUCT({number})" for number in numbers), UNKNOWN)
        if (alias := self.defined.get(text_of(base))) and alias.parent != name.parent:
            is_array = bool(alias.parent and alias.parent.type == "array_declarator")
            return (
                UNKNOWN if is_array and _is_parameter(name) else self.shape(alias, value, is_target)
            )
        # What a pointer points to may be incomplete, as a FILE is.
        return f"KTRACE_ANY({value})" if base.type in NUMBERS or not is_target else UNKNOWN

    def _included(self, file: str) -> list[str]:
        files = [file]
        for each in files:  # It grows meanwhile.
            named = re.findall(r'(?m)^\s*#\s*include\s*"(?:.*/)?(.*)"', text_of(self.trees[each]))
            files += [n for n in self.trees if basename(n) in named and n not in files]
        return files


def _spelling(record: Node) -> str:
    """How code can name the struct that is defined here, if one is."""
    if not record.child_by_field_name("body") or record.has_error:
        return ""
    if tag := record.child_by_field_name("name"):
        return f"struct {text_of(tag)}"
    is_alias = record.parent and record.parent.type == "type_definition"
    names = record.parent.children_by_field_name("declarator") if record.parent and is_alias else []
    return next((text_of(each) for each in names if each.type == "type_identifier"), "")


def _fields(record: Node) -> Iterator[Node]:
    body = record.child_by_field_name("body")
    for field in body.named_children if body else ():
        if not any(each.type == "bitfield_clause" for each in field.children):
            yield from map(_name_in, field.children_by_field_name("declarator"))


def _name_in(declarator: Node) -> Node:
    while declarator.type.endswith("declarator"):
        declarator = declarator.child_by_field_name("declarator") or declarator.named_children[0]
    return declarator


def _is_parameter(name: Node) -> bool:
    """An array that is a parameter is really a pointer."""
    owner = next((each for each in ancestors(name) if not each.type.endswith("declarator")), None)
    return name.type == "identifier" and bool(owner and owner.type == "parameter_declaration")


def _is_initialised(declarator: Node) -> bool:
    return any(each.type == "init_declarator" for each in ancestors(declarator))
