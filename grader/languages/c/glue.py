"""C has no reflection, so this writes the code that offers a student's functions to calls.c."""

from collections.abc import Collection, Iterator, Mapping

from tree_sitter import Node

from grader.kinds.calls.glue import Entry
from grader.load.languages.syntax import descendants, text_of


def entries(tree: Node, wanted: Mapping[str, str]) -> Iterator[Entry]:
    for node in descendants(tree):
        if node.type == "function_definition":
            *outer, last = declarators(node)
            function = next((each for each in outer if each.type == "function_declarator"), None)
            if function and text_of(last) in wanted:
                yield Entry("X", text_of(last), offer(node, function, text_of(last)))


def offer(node: Node, function: Node, name: str) -> str:
    listed = function.child_by_field_name("parameters")
    parameters = (
        [each for each in listed.named_children if each.type != "comment"] if listed else []
    )
    result, *types = map(type_of, [node, *(p for p in parameters if text_of(p) != "void")])
    arguments = (
        f"*({'void *' if is_list else kind} *) kata_in[{n}]"
        for n, (kind, is_list) in enumerate(types)
    )
    target = f"*({'const void *' if result[1] else result[0]} *) kata_out = "
    described = (f"KATA_TYPE({kind}, {int(is_list)})" for kind, is_list in (result, *types))
    return f"""\
static void kata_stub_{name}(void **kata_in, void *kata_out) {{
  {"" if result == ("void", False) else target}{name}({", ".join(arguments)});
}}
static signed kata_try_{name}(kata_call *kata_it) {{
  kata_type kata_types[] = {{{", ".join(described)}}};
  return kata_call_c(kata_it, kata_types, {len(types)}, kata_stub_{name});
}}
"""


def type_of(node: Node) -> tuple[str, bool]:
    """The type of a parameter or a result, or of its items if it is a list."""
    named = node.child_by_field_name("type")
    kind = text_of(named) if named else "int"
    depth = sum("pointer" in each.type or "array" in each.type for each in declarators(node))
    if node.type != "function_definition" and "(" in text_of(node):  # It takes a function.
        return "void *", True
    if kind == "char" and depth:
        kind, depth = "char *", depth - 1
    return (kind if depth < 2 else "void *"), depth > 0


def declarators(node: Node) -> Iterator[Node]:
    while inner := node.child_by_field_name("declarator"):
        yield (node := inner)


def code(offered: Collection[Entry], macros: Collection[str]) -> str:
    """Parameters may be declared with macros, so those are only set aside for our header."""
    text = "".join(f'#pragma push_macro("{name}")\n#undef {name}\n' for name in macros)
    text += '#include "kata_calls.h"\n#line 1 "/calls"\n'
    text += "static int kata_unfit(kata_call *kata_it) { return KATA_UNFIT; }\n"
    text += "".join(f'#pragma pop_macro("{name}")\n' for name in macros)
    text += "".join(each.code for each in offered)
    text += "__attribute__((constructor)) static void kata_offer(void) {\n"
    for each in offered:
        attempt = f"kata_try_{each.name}" if each.code else "kata_unfit"
        text += f"""  kata_add('X', "{each.name}", {attempt});\n"""
    return text + "}\n"
