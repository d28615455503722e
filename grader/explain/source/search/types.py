"""Changes to the type of a value or the size of an array, where a language declares them."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby

from tree_sitter import Node

from grader.explain.source.mutants.mutant import spliced
from grader.explain.source.search.change import Change, Tier, edited
from grader.explain.source.search.syntax import Syntax

DIGIT = re.compile(r"\d|'\d'")


def type_changes(syntax: Syntax) -> Iterator[Change]:
    for size in syntax.nodes["size"]:
        if re.fullmatch(r"\d\d?", syntax.text(size)):
            yield edited(syntax, Tier.SLIP, size, f"{syntax.text(size)} + 99", "size")
    digits = sorted([*syntax.nodes["number"], *syntax.nodes["literal"]], key=_start)
    misfits = {each: _retyped(syntax, each) for each in digits if _is_misfit(syntax, each)}
    yield from _digit_changes(syntax, misfits)
    # A text rightly ends with the number 0.
    yield from _digit_changes(syntax, {n: new for n, new in misfits.items() if new != "'0'"})
    summed = (each for each in syntax.nodes["value"] if _is_character_in_a_sum(syntax, each))
    yield from _digit_changes(syntax, {each: f"({syntax.text(each)} - '0')" for each in summed})


def _digit_changes(syntax: Syntax, new: Mapping[Node, str]) -> Iterator[Change]:
    """All those of a function at once, as such a mistake is seldom made once, and each alone."""
    by_function = groupby(new, lambda each: syntax.around("function", each))
    for some in (*(list(nodes) for _, nodes in by_function), *([each] for each in new)):
        start, end = some[0].start_byte, some[-1].end_byte
        parts = ((each.start_byte - start, each.end_byte - start, new[each]) for each in some)
        code = spliced(syntax.source.text[start:end], parts)
        yield edited(syntax, Tier.TOKEN, some[0], code, "digit", end)


def _is_misfit(syntax: Syntax, digit: Node) -> bool:
    """Whether it is `1` where a character is set or compared, or `'1'` where a number is."""
    left, sign = digit.prev_named_sibling, digit.prev_sibling
    if not (left and sign and DIGIT.fullmatch(syntax.text(digit))):
        return False
    types = ["char"] if syntax.has("number", digit) else ["int", "long", "long long"]
    return bool(re.fullmatch("[=!<>]=|[=<>]", sign.type)) and _type_of(syntax, left) in types


def _is_character_in_a_sum(syntax: Syntax, node: Node) -> bool:
    """Whether its code is worked with, and no other character's is taken from it."""
    whole = node.parent
    sign = whole and whole.child_by_field_name("operator")
    if not (whole and sign and re.fullmatch("[-+*/%]=?", sign.type) and syntax.is_value(node)):
        return False
    types = {_type_of(syntax, each) for each in whole.named_children}
    has_text = "string" in types or re.search("['\"]", syntax.text(whole.parent or whole))
    return _type_of(syntax, node) == "char" and not has_text


def _type_of(syntax: Syntax, node: Node) -> str:
    """That of a variable or of an item of one. Nothing for any other expression."""
    named = re.fullmatch(r"(\w+)(\[[^][]*\]|\.at\([^()]*\))?", syntax.text(node))
    if not (named and (variable := syntax.usable(node).get(named[1]))):
        return ""
    whole = variable.type.removeprefix("std::")
    if not named[2]:
        return whole
    return "char" if whole == "string" else whole.removesuffix("[]")


def _retyped(syntax: Syntax, digit: Node) -> str:
    text = syntax.text(digit)
    return f"'{text}'" if syntax.has("number", digit) else text.strip("'")


def _start(node: Node) -> int:
    return node.start_byte
