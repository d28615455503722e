"""C++ has no reflection, so this writes the code that offers a student's functions to calls.c."""

from collections.abc import Collection, Iterator, Mapping

from tree_sitter import Node

from grader.kinds.calls.glue import Entry
from grader.load.languages.syntax import ancestors, descendants, text_of

CLASSES = ("class_specifier", "struct_specifier")
ARGUMENTS = "(kata_arguments...)"


def entries(tree: Node, wanted: Mapping[str, str]) -> Iterator[Entry]:
    """`wanted` gives each name's declaration in the starter, whose types serve for a template."""
    classes = {name_of(node): node for node in descendants(tree) if is_class(node)}
    for node in descendants(tree):
        if is_class(node):
            yield from of_class(node, classes, wanted)
        elif node.type == "function_definition" and not any(map(is_class, ancestors(node))):
            name, parameters = declared(node)
            if name in wanted and parameters:
                for types in parameter_lists(parameters, wanted[name]):
                    yield offer("X", name, "void", types, f"{scope(node)}{name}{ARGUMENTS}")
        elif node.type == "lambda_expression" and (name := holder_of(node)) in wanted:
            parameters = declared(node)[1]
            for types in parameter_lists(parameters, wanted[name]) if parameters else [""]:
                yield offer("X", name, "void", types, f"{scope(node)}{name}{ARGUMENTS}")


def holder_of(node: Node) -> str:
    """The global variable that it is the value of, if any."""
    variable, *outer = ancestors(node)
    is_global = not any(each.type == "compound_statement" or is_class(each) for each in outer)
    return declared(variable)[0] if is_global and variable.type == "init_declarator" else ""


def of_class(node: Node, classes: Mapping[str, Node], wanted: Mapping[str, str]) -> Iterator[Entry]:
    own, full = name_of(node), scope(node) + name_of(node)
    constructors = []
    for member in members(node, classes):
        name, parameters = declared(member)
        if name in wanted and not parameters:
            yield offer("A", name, full, "", f"(kata_self->{name})")
        elif name in wanted and parameters:
            for types in parameter_lists(parameters, wanted[name]):
                if name == own:
                    constructors.append(types)
                elif name not in classes:
                    yield offer("O", name, full, types, f"kata_self->{name}{ARGUMENTS}")
                if name not in classes and is_static(member):
                    yield offer("X", name, "void", types, f"{full}::{name}{ARGUMENTS}")
                elif name not in classes and own not in wanted:
                    yield offer("X", name, "void", types, f"(new {full}())->{name}{ARGUMENTS}")
    for types in (constructors or [""]) if own in wanted else ():
        yield offer("K", own, "void", types, f"new {full}{ARGUMENTS}")


def offer(kind: str, name: str, owner: str, types: str, expression: str) -> Entry:
    function = (
        f"[](auto *kata_self, auto &...kata_arguments) -> decltype(auto) {{ return {expression}; }}"
    )
    return Entry(
        kind, name, f"kata_calls::attempt<{owner}>(*kata_it, {function}, (void (*)({types})) 0)"
    )


def members(node: Node, classes: Mapping[str, Node]) -> Iterator[Node]:
    """Its own, then those that it inherits."""
    for child in node.named_children:
        if child.type == "field_declaration_list":
            yield from (
                each for each in child.named_children if each.child_by_field_name("declarator")
            )
    others = {name: each for name, each in classes.items() if name != name_of(node)}
    for clause in (child for child in node.named_children if child.type == "base_class_clause"):
        for name in filter(others.__contains__, map(text_of, clause.named_children)):
            yield from members(others[name], others)


def declared(node: Node) -> tuple[str, Node | None]:
    """A declaration's name and, if it is a function's, its parameters."""
    parameters = None
    while inner := node.child_by_field_name("declarator") or (
        node.type == "reference_declarator" and node.named_children[-1]
    ):
        node = inner
        parameters = node.child_by_field_name("parameters") or parameters
    return text_of(node), parameters


def parameter_lists(parameters: Node, in_starter: str) -> Iterator[str]:
    """One for each number of arguments that its default values allow."""
    is_template = any(each.type == "template_declaration" for each in ancestors(parameters))
    if is_template or any(each.type == "auto" for each in descendants(parameters)):
        yield in_starter.partition("(")[2].rpartition(")")[0]
        return
    types: list[str] = []
    for each in parameters.named_children:
        if each.type == "optional_parameter_declaration":
            yield ", ".join(types)
        if each.type != "comment":
            types.append(text_of(each).partition("=")[0])
    yield ", ".join(types)


def scope(node: Node) -> str:
    outer = (each for each in ancestors(node) if each.type in (*CLASSES, "namespace_definition"))
    return "::" + "".join(f"{name}::" for name in reversed(list(map(name_of, outer))) if name)


def name_of(node: Node) -> str:
    name = node.child_by_field_name("name")
    return text_of(name) if name else ""


def is_class(node: Node) -> bool:
    return node.type in CLASSES and bool(node.child_by_field_name("body") and name_of(node))


def is_static(member: Node) -> bool:
    return "static" in map(text_of, member.children)


def code(offered: Collection[Entry], macros: Collection[str]) -> str:
    """Parameters may be declared with macros, so those are only set aside for our header."""
    text = "".join(f'#pragma push_macro("{name}")\n#undef {name}\n' for name in macros)
    text += '#include "kata_calls.hpp"\n#line 1 "/calls"\n'
    text += "".join(f'#pragma pop_macro("{name}")\n' for name in macros)
    text += "__attribute__((constructor)) static void kata_offer() {\n"
    for each in offered:
        attempt = f"[](kata_call *kata_it) -> signed {{ return {each.code or 'KATA_UNFIT'}; }}"
        text += f"""  kata_add('{each.kind}', "{each.name}", {attempt});\n"""
    return text + "}\n"
