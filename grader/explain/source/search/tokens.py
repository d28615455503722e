"""Changes to a token or two, and those that the dialect lists as rewrites."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import pairwise

from tree_sitter import Node

from grader.explain.source.search.change import Change, Tier, edited
from grader.explain.source.search.syntax import CALL, NUMBER_TYPE, Syntax
from grader.load.languages.syntax import ancestors, descendants

FEW = 8  # With more literals, members or symbols than this, swapping them gives too many changes.
NO_NUMBER = "slo"  # The kinds of value that no formula can replace.
DECIMALS = r"(?i)(\b|_)(pi|sqrt|pow|log\d*|floor|ceil)\b"  # Libraries' names that give them.


def token_changes(
    syntax: Syntax, texts: Collection[str], symbols: Collection[str]
) -> Iterator[Change]:
    """`texts` may replace a literal, and `symbols`, the inputs' characters, one of one letter."""
    fixed = [range(*node.byte_range) for node in syntax.nodes["fixed"]]
    for change in (
        *_operators(syntax),
        *_numbers(syntax),
        *_literals(syntax, texts, symbols),
        *_members(syntax),
        *_names(syntax),
        *_exchanges(syntax),
        *_operands(syntax),
        *_rewrites(syntax),
        *_repeated(syntax),
    ):
        if change.edit and not any(change.edit.start in span for span in fixed):
            yield change
    for condition in syntax.nodes["condition"]:
        yield from _in_a_condition(syntax, condition)


def _others(syntax: Syntax, token: str) -> list[str]:
    groups = (group.split() for group in syntax.dialect.swaps)
    others = (new for group in groups if token in group for new in group if new != token)
    return [new.replace("∅", "") for new in others]


def _moves_limit(old: str, new: str) -> bool:
    return {old, new} in ({"<", "<="}, {">", ">="})


def _operators(syntax: Syntax) -> Iterator[Change]:
    for node in syntax.nodes["operator"]:
        for new in _others(syntax, old := syntax.text(node)):
            if not syntax.dialect.typed or _may_compile(syntax, node, new):
                change = edited(syntax, Tier.TOKEN, node, new)
                yield change._replace(moves_limit=_moves_limit(old, new))


def _may_compile(syntax: Syntax, operator: Node, new: str) -> bool:
    """An edit that does not compile may cost another build, so the commonest are left out."""
    if new == "%":
        is_decimal = re.search(DECIMALS, syntax.text(operator.parent or operator))
        return not (is_decimal or re.search(r"\b(double|float)\b|\d\.\d", syntax.source.text))
    if new in ("-", "*", "-=", "*=") and (whole := operator.parent):
        texts = (each.name for each in syntax.variables if "string" in each.type.lower())
        return not re.search(
            rf"\"|\b({'|'.join(['to_string', *texts])})\b(?![\[.])", syntax.text(whole)
        )
    return True


def _numbers(syntax: Syntax) -> Iterator[Change]:
    for node in syntax.nodes["number"]:
        if re.fullmatch(r"0|-?[1-9]\d{,8}", syntax.text(node)):
            value = int(syntax.text(node))
            for other in (value - 1, value + 1):
                yield edited(syntax, Tier.TOKEN, node, f"({other})" if other < 0 else str(other))


def _literals(syntax: Syntax, texts: Collection[str], symbols: Collection[str]) -> Iterator[Change]:
    """A literal is replaced by others with the same quotes. Format strings are left alone."""
    written = {node: syntax.text(node) for node in syntax.nodes["literal"]}
    written = {node: text for node, text in written.items() if re.fullmatch("['\"][^%{\n]+", text)}
    for node, old in written.items():
        quote, is_one = old[0], len(old) == 3
        alike = {text for text in written.values() if text[0] == quote}
        others = alike if len(alike) <= FEW else set()
        if is_one and len(symbols) <= FEW:
            others |= {quote + symbol + quote for symbol in symbols}
        if syntax.dialect.typed and quote == "'":
            others |= {f"'{text}'" for text in texts if len(text) == 1}
        else:
            ending = "\\n" * old[:-1].endswith("\\n")
            others |= {quote + text + ending + quote for text in texts}
        yield from (edited(syntax, Tier.SLIP, node, new) for new in sorted(others - {old}))


def _members(syntax: Syntax) -> Iterator[Change]:
    """A member for another that is used in the same way, as the rest would not compile."""
    names = defaultdict(set)
    for node in syntax.nodes["member"]:
        names[_use_of(syntax, node)].add(syntax.text(node))
    for node in syntax.nodes["member"] if sum(map(len, names.values())) <= FEW else ():
        others = sorted(names[_use_of(syntax, node)] - {syntax.text(node)})
        yield from (edited(syntax, Tier.SLIP, node, new) for new in others)


def _use_of(syntax: Syntax, member: Node) -> tuple[str, int, bool] | None:
    """For a typed method: its object's type, how many arguments, and whether its result is used."""
    call = next((each for each in ancestors(member) if each.end_byte > member.end_byte), None)
    if not (syntax.dialect.typed and call and CALL.fullmatch(call.type)):
        return None
    owner = syntax.text(member.prev_named_sibling or member)
    variable = syntax.usable(member).get(owner)
    kind = variable.type if variable else owner
    return kind, call.children[-1].named_child_count, syntax.is_value(call)


def _names(syntax: Syntax) -> Iterator[Change]:
    """A variable for another of its type, where no formula can do that."""
    for node in syntax.nodes["name"]:
        after = syntax.source.text[node.end_byte : node.end_byte + 9]
        # Setting another variable can make up for using the wrong one further on.
        if re.match(r"\s*=[^=]", after) or (syntax.has("declared", node)):
            continue
        usable = syntax.usable(node)
        if not (old := usable.get(syntax.text(node))):
            continue
        is_value = syntax.is_value(node)
        if old.type and is_value and NUMBER_TYPE.fullmatch(old.type):
            continue
        if old.type and re.search(syntax.guide.reads or "(?!)", _line_of(syntax, node)):
            continue  # Reading into another variable can bypass a whole calculation.
        for new in (each for each in usable.values() if each.type == old.type and each != old):
            change = edited(syntax, Tier.ATOM, node, new.name)
            yield change._replace(needs=NO_NUMBER) if is_value and not old.type else change


def _line_of(syntax: Syntax, node: Node) -> str:
    return syntax.source.text[node.start_byte - node.start_point.column : node.end_byte]


def _exchanges(syntax: Syntax) -> Iterator[Change]:
    """Two neighbours change places, as in `f(a, b)`, `grid[x][y]` or `a - b`."""
    for first, second in pairwise(syntax.nodes["name"]):
        between = syntax.source.text[first.end_byte : second.start_byte]
        if re.fullmatch(r" *(, *&?|\]\[|[-/%]|//|in) *", between) and not (
            syntax.dialect.typed and syntax.has("declared", first)
        ):
            usable = syntax.usable(second)
            one, other = usable.get(syntax.text(first)), usable.get(syntax.text(second))
            if one and other and one != other and one.type == other.type:
                new = other.name + between + one.name
                yield edited(syntax, Tier.SLIP, first, new, end=second.end_byte)


def _operands(syntax: Syntax) -> Iterator[Change]:
    """Where types allow it, a text or a list gives way to a part of its own expression."""
    for node in () if syntax.dialect.typed else filter(syntax.is_value, syntax.nodes["value"]):
        inner = [*node.named_children, *(n for c in node.named_children for n in c.named_children)]
        for part in inner:
            if syntax.has("value", part) and (
                syntax.is_variable(part) or not syntax.has("name", part)
            ):
                change = edited(syntax, Tier.ATOM, node, f"({syntax.text(part)})")
                yield change._replace(needs=NO_NUMBER)


def _rewrites(syntax: Syntax) -> Iterator[Change]:
    for rewrite in syntax.dialect.rewrites:
        for node in syntax.nodes["value"]:
            if rewrite.of and not syntax.is_value(node):
                continue
            if found := re.fullmatch(rewrite.match, syntax.text(node)):
                for new in rewrite.new:
                    new = re.sub(r"\$(\d)", lambda n, found=found: found[int(n[1])] or "", new)  # type: ignore[misc]
                    tier = Tier.JUMP if syntax.reads(node) else Tier.LOCAL
                    yield edited(syntax, tier, node, new)._replace(needs=rewrite.of)


def _repeated(syntax: Syntax) -> Iterator[Change]:
    """The same wrong number or variable, each time that it comes in one expression."""
    for whole in syntax.nodes["value"]:
        if whole.parent and syntax.around("value", whole.parent):
            continue
        mentions = defaultdict(list)
        for node in descendants(whole):
            if syntax.has("number", node) or (syntax.is_value(node) and syntax.is_variable(node)):
                mentions[syntax.text(node)].append(node)
        usable = syntax.usable(whole) if mentions else {}
        for old, nodes in mentions.items():
            others = [
                n for n, each in usable.items() if old in usable and each.type == usable[old].type
            ]
            if re.fullmatch(r"[1-9]\d{,7}", old):
                others = [
                    str(n) for n in (int(old) + 1, int(old) - 1, int(old) * 10, int(old) // 10)
                ]
            for new in others[:FEW] if len(nodes) > 1 else ():
                if new != old:
                    yield edited(syntax, Tier.LOCAL, whole, _with_each(syntax, whole, nodes, new))


def _with_each(syntax: Syntax, whole: Node, nodes: list[Node], new: str) -> str:
    edges = [
        whole.start_byte,
        *(edge for node in nodes for edge in node.byte_range),
        whole.end_byte,
    ]
    return new.join(syntax.source.text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))


def _in_a_condition(syntax: Syntax, condition: Node) -> Iterator[Change]:
    """The same wrong operator each time that it comes, or every `<` and `>` that omits a tie."""
    start, end = condition.byte_range
    text, inside = syntax.source.text, defaultdict(list)
    for node in syntax.nodes["operator"]:
        if start <= node.start_byte < end:
            inside[syntax.text(node)].append(node)
    for old, nodes in inside.items():
        for new in _others(syntax, old) if len(nodes) > 1 else ():
            change = edited(syntax, Tier.SLIP, condition, _with_each(syntax, condition, nodes, new))
            yield change._replace(moves_limit=_moves_limit(old, new))

    def with_ties(nodes: list[Node]) -> str:
        edges = [start, *sorted(node.end_byte for node in nodes), end]
        return "=".join(text[a:b] for a, b in pairwise(edges))

    strict = inside["<"] + inside[">"]
    if inside["<"] and inside[">"]:
        yield edited(syntax, Tier.SLIP, condition, with_ties(strict))._replace(moves_limit=True)
    # A comparison with a number, or one that ends a loop, is a limit and not a tie.
    strict = [
        n
        for n in strict
        if not any(syntax.has("number", s) for s in (n.prev_sibling, n.next_sibling))
    ]
    if strict and not syntax.is_in_loop_header(condition):
        yield edited(syntax, Tier.SLIP, condition, with_ties(strict), "ties")
