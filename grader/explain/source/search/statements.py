"""Changes to which statements run, and when."""

import re
from collections.abc import Iterator, Sequence
from string import Template

from tree_sitter import Node

from grader.explain.source.mutants.runs import Edit
from grader.explain.source.search.change import Change, Tier, edited
from grader.explain.source.search.syntax import Syntax
from grader.load.languages.syntax import descendants

BLOCKS = ("block", "compound_statement", "statement_block")


def statement_changes(syntax: Syntax) -> Iterator[Change]:
    nothing = syntax.dialect.code.get("nothing", ";")
    for node in syntax.nodes["needless"]:
        yield edited(syntax, Tier.ATOM, node, nothing, "needless")
        if re.match(r"[\w.\[\]]+ *==[^=]", code := syntax.text(node)):
            yield edited(syntax, Tier.TOKEN, node, code.replace("==", "=", 1))
        yield from _backwards(syntax, node)
        yield from _checked_read(syntax, node)
    yield from _first_turns(syntax)
    yield from _dropped_results(syntax)
    yield from _fresh_starts(syntax)
    yield from _indentation(syntax)
    for node in syntax.nodes["if"]:
        yield from _jumps(syntax, node)
        yield from _missing_else(syntax, node)
    for node in (*syntax.nodes["if"], *syntax.nodes["loop"]):
        yield from _missing_braces(syntax, node)


def _backwards(syntax: Syntax, node: Node) -> Iterator[Change]:
    """`a = b` for `b = a`."""
    side = r"((\w+)((?:\[[^][]+\])*))"
    if found := re.fullmatch(rf"{side} *= *{side} *(;?)", syntax.text(node)):
        usable = syntax.usable(node)
        left, right = (usable.get(found[n]) for n in (2, 5))
        if left and right and left.type.strip("[]") == right.type.strip("[]"):
            yield edited(
                syntax, Tier.TOKEN, node, f"{found[4]} = {found[1]}{found[7]}", "backwards"
            )


def _checked_read(syntax: Syntax, node: Node) -> Iterator[Change]:
    """A loop ends once there is no more input."""
    for pattern, test in syntax.dialect.checked_reads.items():
        if (read := re.fullmatch(pattern, syntax.text(node))) and syntax.around("loop", node):
            yield edited(
                syntax, Tier.SLIP, node, f"{{if ({read.expand(test)}) break;}}", "no-input"
            )


def _first_turns(syntax: Syntax) -> Iterator[Change]:
    """A `while` loop goes round once before it tests its condition."""
    for node in syntax.nodes["loop"] if "do" in syntax.dialect.code else ():
        test, body = node.child_by_field_name("condition"), node.child_by_field_name("body")
        is_plain = node.type == "while_statement" and not _has_loop(syntax, *node.children)
        if test and body and is_plain and syntax.is_pure(test):
            new = Template(syntax.dialect.code["do"])
            code = new.substitute(body=syntax.text(body), test=syntax.text(test))
            yield edited(syntax, Tier.SLIP, node, code, "no-turn")


def _dropped_results(syntax: Syntax) -> Iterator[Change]:
    """A function calls itself, and does nothing with the result."""
    for node in syntax.nodes["needless"]:
        called, function = (
            re.match(r"(\w+) *\(", syntax.text(node)),
            syntax.around("function", node),
        )
        if called and function and re.match(rf"[^({{]*\b{called[1]} *\(", syntax.text(function)):
            yield edited(syntax, Tier.TOKEN, node, f"return {syntax.text(node)}", "dropped-result")


def _fresh_starts(syntax: Syntax) -> Iterator[Change]:
    """A variable gets its first value again, each time round a later loop."""
    source = syntax.source
    bodies = list(filter(None, (n.child_by_field_name("body") for n in syntax.nodes["loop"])))
    captured = list(filter(syntax.is_in_opaque_closure, syntax.nodes["name"]))
    for node in syntax.nodes["start"]:
        scope, name = syntax.scope(node), syntax.text(node.children[0])
        if any(each.start_byte in scope and syntax.text(each) == name for each in captured):
            continue  # A compiler may refuse to set it again, and would blame the closure's line.
        for body in bodies:
            at, is_shared = body.start_byte, len(scope) > len(source.text)
            is_used = is_shared or re.search(rf"\b{re.escape(name)}\b", syntax.text(body))
            if is_used and node.end_byte < at and at in scope:
                edit = Edit(source.name, at, at, f"{syntax.text(node)};\n{_indent(syntax, body)}")
                yield Change(Tier.SLIP, "not-reset", source.place(node.start_byte), edit)


def _indent(syntax: Syntax, node: Node) -> str:
    """Spaces and tabs that reach as far as the node."""
    before = syntax.source.text[node.start_byte - node.start_point.column : node.start_byte]
    return re.sub(r"\S", " ", before)


def _indentation(syntax: Syntax) -> Iterator[Change]:
    """A block's last statements move out of it, and the one after a block moves in."""
    source, text = syntax.source, syntax.source.text
    for node in syntax.nodes["indented"]:
        start, depth = node.start_byte - node.start_point.column, node.start_point.column
        if text[start : node.start_byte].strip():
            continue
        moves, block = [], node.parent
        if block and block.parent and node.prev_named_sibling:
            moves.append((block.end_byte, text[start : start + block.parent.start_point.column]))
        if deeper := _indents(text[:start], depth):
            moves.append((node.end_byte, min(deeper, key=len)))
        for end, indent in moves:
            new = re.sub(rf"(?m)^[ \t]{{{depth}}}", indent, text[start:end])
            edit = Edit(source.name, start, end, new)
            yield Change(Tier.TOKEN, "block", source.place(start), edit)


def _indents(before: str, depth: int) -> Sequence[str]:
    """The indentations of the lines of the block that ends just above, if any."""
    found = []
    for line in filter(str.strip, reversed(before.split("\n"))):
        if len(indent := line[: len(line) - len(line.lstrip())]) <= depth:
            break
        found.append(indent)
    return found


def _branches(node: Node) -> Iterator[Node]:
    """The last statement of each branch of an `if`."""
    others = node.children_by_field_name("alternative")
    for branch in filter(None, (node.child_by_field_name("consequence"), *others)):
        while branch.type in (*BLOCKS, "else_clause", "elif_clause") and branch.named_children:
            branch = branch.named_children[-1]
        yield branch


def _jumps(syntax: Syntax, node: Node) -> Iterator[Change]:
    """A branch ends the loop, its turn or the function."""
    code, function = syntax.dialect.code, syntax.around("function", node)
    jumps = ["break", "continue"] if syntax.around("loop", node) else []
    if not function:
        jumps += [code["exit"]] if "exit" in code else []
    elif not syntax.dialect.typed or re.match(r"[^(]*\bvoid\b", syntax.text(function)):
        jumps.append("return")
    elif re.match(r"[^(]*\b[mM]ain\b", syntax.text(function)):
        jumps.append("return 0")
    for last in _branches(node):
        if last.type == "expression_statement" and "then" in code:
            for jump in jumps:
                new = code["then"].replace("$jump", jump).replace("$code", syntax.text(last))
                yield edited(syntax, Tier.JUMP, last, new, "goes-on")


def _has_loop(syntax: Syntax, *nodes: Node) -> bool:
    return any(syntax.has("loop", each) for node in nodes for each in descendants(node))


def _missing_else(syntax: Syntax, node: Node) -> Iterator[Change]:
    """What follows an `if` runs only if that took no branch."""
    after, last = node.next_named_sibling, node
    while others := last.children_by_field_name("alternative"):
        last = others[-1]
        if last.type == "else_clause" and last.named_children[-1].type == "if_statement":
            last = last.named_children[-1]
    if (
        not after
        or last.type not in ("if_statement", "elif_clause")
        or "else" not in syntax.dialect.code
    ):
        return
    if after.type in ("if_statement", "expression_statement") and not _has_loop(syntax, after):
        start, between = node.start_byte, syntax.source.text[node.start_byte : after.start_byte]
        word = syntax.dialect.code["elif" if after.type == "if_statement" else "else"]
        edit = Edit(syntax.source.name, start, after.end_byte, between + word + syntax.text(after))
        yield Change(Tier.JUMP, "block", syntax.source.place(after.start_byte), edit)


def _missing_braces(syntax: Syntax, node: Node) -> Iterator[Change]:
    """Statements are indented, or written on one line, as if they were in a body that has ended."""
    body = node.child_by_field_name("body") or node.child_by_field_name("consequence")
    if not body or body.type in BLOCKS or body.end_byte != node.end_byte:
        return
    inside: list[Node] = []
    after = node.next_named_sibling
    while after and after.start_point.column > node.start_point.column and len(inside) < 4:
        inside.append(after)
        after = after.next_named_sibling
    if inside and not _has_loop(syntax, *inside):
        text, end = syntax.source.text, inside[-1].end_byte
        new = f"{text[node.start_byte : body.start_byte]}{{{text[body.start_byte : end]}}}"
        edit = Edit(syntax.source.name, node.start_byte, end, new)
        yield Change(Tier.SLIP, "block", syntax.source.place(inside[0].start_byte), edit)
