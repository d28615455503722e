"""All that is measured of an input: each value, each sequence, and how its fields relate."""

import datetime
import functools
import itertools
import math
import re
from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterator, Sequence
from typing import Any

from grader.explain.shape.invariants import Measure, Rule
from grader.explain.shape.roles import Role, Roles
from grader.explain.shape.tree import ROW, Field, Node, Number, Path, fields_of, leaves_of

Leaf = tuple[str, str]  # Its role and its text.
ONE_OF, BETWEEN, FEW, SAME, USUAL, ALWAYS, IN_STEP = Rule
MOST_PAIRED = 7  # Of more fields in one record, only neighbours are compared in every way.
MOST_ORDERED = 16  # Fields of which it is still measured which is the larger.
MOST_IN_SUMS, MOST_MARKS = 5, 6
ENOUGH = 4  # Different numbers, before it is no chance that all are odd, say.
DATE_ORDERS = ("ymd", "dmy", "mdy", "md", "dm")


def measures(roles: Roles, tree: Node, valid: Container[Leaf] = ()) -> Iterator[Measure]:
    """The leaves that are known to be `valid` are only measured along with others."""
    fields = fields_of(tree)
    scopes: dict[Path, list[Field]] = defaultdict(list)
    columns: dict[str, list[Field]] = defaultdict(list)
    for field in fields:
        if field.node.is_leaf and (field.role, field.node.text) not in valid:
            yield from _of_leaf(roles.of[field.role], field)
        if field.node.kind != "record":
            scopes[field.scope].append(field)
        if field.scope:
            columns[field.role].append(field)
    for field in fields:
        if field.node.kind in ("list", "steps"):
            yield from _of_list(roles, field)
        elif field.node.uncounted and field.node.items:
            yield from _of_words(field.role, leaves_of(field.node))
        elif len(field.node.items) > 2:
            yield SAME, (field.role, "sum"), sum(item.number or 0 for item in field.node.items)
    quantities = roles.quantities(fields)
    for one, tied in roles.ties.items():
        for other in tied:
            pairs = itertools.product(quantities.get(one, ()), quantities.get(other, ()))
            yield from ((ALWAYS, (one, other, "tie"), b - a == tied[other]) for a, b in pairs)
    for together in scopes.values():
        if len(together) > 1:
            yield from _of_record(roles, together)
    for name, column in columns.items():
        yield from _of_column(roles, name, column)
        for single in scopes[()][:MOST_PAIRED]:
            yield from _of_single_and_column(roles, single, column)
    values = {name: {f.node.text for f in c} for name, c in columns.items() if c[0].node.is_leaf}
    for one, other in itertools.permutations(list(values)[:MOST_PAIRED], 2):
        yield ALWAYS, (one, other, "subset"), values[one] <= values[other]


# Single values.


def _of_leaf(role: Role, field: Field) -> Iterator[Measure]:
    name, text, number = field.role, field.node.text, field.node.number
    if role.is_choice:
        yield ONE_OF, name, text
        return
    if number is not None:
        yield from _of_number(role, name, number, text)
    if role.is_text:
        yield from _of_text(role, name, text)


def _of_number(role: Role, name: str, number: Number, text: str) -> Iterator[Measure]:
    yield BETWEEN, (name, "value"), number
    yield BETWEEN, (name, "decimals"), len(text.partition(".")[2])
    yield ALWAYS, (name, "not zero"), number != 0
    if role.has_own_digits:
        yield from ((ONE_OF, (name, "digit"), digit) for digit in set(text))
    if isinstance(number, int):
        yield ALWAYS, (name, "multiple"), number % role.step == 0
        if role.variety >= ENOUGH:
            yield ALWAYS, (name, "odd"), number % 2 == 1
            yield (
                ALWAYS,
                (name, "prime"),
                1 < number < 2**64 and pow(2, number, number) == 2 % number,
            )
            yield ALWAYS, (name, "power of two"), number.bit_count() == 1
            yield ALWAYS, (name, "square"), math.isqrt(abs(number)) ** 2 == number
        if role.variety >= ENOUGH and (role.width or 0) > 1:
            yield ALWAYS, (name, "no digit 0"), "0" not in text
            yield ALWAYS, (name, "distinct digits"), len(set(text)) == len(text)


def _of_text(role: Role, name: str, text: str) -> Iterator[Measure]:
    yield BETWEEN, (name, "length"), len(text)
    yield from ((ONE_OF, (name, "symbol"), symbol) for symbol in set(text))
    kinds = "".join(map(_kind_of, text))
    around = ["", *(text if role.has_few_symbols else kinds), ""]
    yield from ((ONE_OF, (name, "neighbours"), each) for each in set(itertools.pairwise(around)))
    for kind in set(map(_kind_of, role.symbols)):
        yield BETWEEN, (name, "count of kind", kind), kinds.count(kind)
    yield from ((ALWAYS, (name, "has", symbol), symbol in text) for symbol in role.symbols)
    yield ALWAYS, (name, "no zero in front"), not re.search(r"(?<![\d.])0\d", text)
    yield ALWAYS, (name, "palindrome"), text == text[::-1]
    yield from _of_order((name, "characters"), text, is_fixed=role.width is not None)
    for size in (1, 2, 3):
        yield FEW, (name, "start", size), text[:size]
        yield FEW, (name, "end", size), text[-size:]
    marks = [each for each in role.symbols if role.has_few_symbols or not each.isalnum()]
    yield from _of_balance(name, text, sorted(marks)[:MOST_MARKS])
    if role.width:
        yield ONE_OF, (name, "kinds"), kinds
        yield from ((SAME, (name, "place", place), symbol) for place, symbol in enumerate(text))
    if role.pattern:
        numbers = [int(each) for each in re.findall(r"\d{1,18}", text)]
        yield from ((BETWEEN, (name, "part", place), each) for place, each in enumerate(numbers))
        yield from _of_dates(name, numbers)


@functools.cache
def _kind_of(symbol: str) -> str:
    if symbol.isalnum():
        return "0" if symbol.isdigit() else "A" if symbol.isupper() else "a"
    return symbol


def _of_dates(key: Hashable, numbers: Sequence[Number]) -> Iterator[Measure]:
    """The ranges of a month and a day would still let February have 31 days."""
    for order in DATE_ORDERS:
        for start in range(min(len(numbers), MOST_PAIRED) - len(order) + 1):
            date = {"y": 2000, **dict(zip(order, map(int, numbers[start:]), strict=False))}
            try:
                is_date = bool(datetime.date(date["y"], date["m"], date["d"]))
            except (ValueError, OverflowError):
                is_date = False
            yield ALWAYS, (key, "date", order, start), is_date


# Sequences.


def _of_list(roles: Roles, field: Field) -> Iterator[Measure]:
    name, items = field.role, field.node.items
    labels = list(map(roles.label, items))
    yield from _of_balance(name, labels, roles.labels.get(name, [])[:MOST_MARKS])
    if field.node.kind == "steps":
        return
    yield BETWEEN, (name, "length"), len(items)
    around = ["", *labels, ""]
    yield from ((ONE_OF, (name, "neighbours"), each) for each in set(itertools.pairwise(around)))
    yield from _of_values((name, "items"), items)
    if field.node.uncounted and items and (last := items[-1].number) is not None:
        yield BETWEEN, (name, "last"), last  # It may be no item, but what follows them.
    ends = [[leaf.number for leaf in leaves_of(item)[:2]] for item in items]
    if all(len(pair) == 2 and all(isinstance(end, int) for end in pair) for pair in ends):
        yield from _of_graph(name, ends)
    if items and all(item.tag == ROW or item.kind == "list" for item in items):
        yield from _of_grid(name, [item.text or [n.text for n in item.items] for item in items])


def _of_words(name: str, words: Sequence[Node]) -> Iterator[Measure]:
    """Where the lines are irregular, an early number may still count the words that follow."""
    for place, word in enumerate(words[:2]):
        if word.number is not None:
            yield USUAL, (name, "count", place), len(words) - word.number


def _of_column(roles: Roles, name: str, column: Sequence[Field]) -> Iterator[Measure]:
    """All the values of one role, whichever lists they are in."""
    nodes = [field.node for field in column]
    yield from _of_values((name, "column"), nodes)
    role = roles.of.get(name)
    if role and role.is_choice:
        texts = {node.text for node in nodes}
        yield from ((ALWAYS, (name, "has", each), each in texts) for each in set(role.seen))
    if role and role.is_text and role.has_few_symbols:
        counts = Counter("".join(node.text for node in nodes))
        yield from ((BETWEEN, (name, "total", each), counts[each]) for each in role.symbols)
        for one, other in itertools.combinations(role.symbols, 2):
            yield BETWEEN, (name, "lead", one, other), max(-2, min(counts[one] - counts[other], 2))


def _of_values(key: Hashable, nodes: Sequence[Node]) -> Iterator[Measure]:
    values = list(map(_value_of, nodes))
    yield from _of_order(key, values)
    if values:
        yield SAME, (key, "first"), values[0]
        yield SAME, (key, "last"), values[-1]
    numbers = [number for node in nodes if (number := node.number) is not None]
    if numbers and len(numbers) == len(nodes):
        yield SAME, (key, "sum"), sum(numbers)
        for start in (0, 1):
            is_permutation = sorted(numbers) == list(range(start, start + len(numbers)))
            yield ALWAYS, (key, "permutation", start), is_permutation


def _of_order(key: Hashable, values: Sequence[Any], is_fixed: bool = False) -> Iterator[Measure]:
    ordered, counts = sorted(values), list(Counter(values).values())
    yield ALWAYS, (key, "rising"), list(values) == ordered
    yield ALWAYS, (key, "falling"), list(values) == ordered[::-1]
    yield ALWAYS, (key, "distinct"), len(counts) == len(values)
    yield ALWAYS, (key, "not all equal"), len(counts) > 1
    yield ALWAYS, (key, "no equal neighbours"), all(a != b for a, b in itertools.pairwise(values))
    yield SAME, (key, "unrepeated"), counts.count(1)
    if is_fixed:
        yield BETWEEN, (key, "different"), len(counts)


def _of_balance(name: str, items: Sequence[str], marks: Sequence[str]) -> Iterator[Measure]:
    """As of brackets, or of pushes and pops."""
    for one, other in itertools.permutations(marks, 2):
        depths = list(itertools.accumulate((each == one) - (each == other) for each in items))
        yield ALWAYS, (name, "never behind", one, other), min(depths, default=0) >= 0
        yield ALWAYS, (name, "as many", one, other), not depths or depths[-1] == 0


def _of_grid(name: str, rows: Sequence[Sequence[str]]) -> Iterator[Measure]:
    columns = list(zip(*rows, strict=False))
    yield ALWAYS, (name, "symmetric"), columns == list(map(tuple, rows))
    yield SAME, (name, "diagonal"), frozenset(row[n] for n, row in enumerate(rows) if n < len(row))
    if isinstance(rows[0], str):
        pairs = {pair for column in columns for pair in itertools.pairwise(["", *column, ""])}
        yield from ((ONE_OF, (name, "above"), pair) for pair in pairs)


def _of_graph(name: str, edges: Sequence[Sequence[object]]) -> Iterator[Measure]:
    """Pairs of whole numbers may be edges."""
    groups: list[set[object]] = []
    for edge in edges:
        touched = [group for group in groups if not group.isdisjoint(edge)]
        groups = [*(group for group in groups if group not in touched), set(edge).union(*touched)]
    yield ALWAYS, (name, "connected"), len(groups) <= 1
    yield ALWAYS, (name, "no cycle"), len(edges) == sum(len(group) - 1 for group in groups)
    yield ALWAYS, (name, "no edge twice"), len(set(map(frozenset, edges))) == len(edges)


def _value_of(node: Node) -> tuple[Any, ...]:
    """One that can be compared with any other node's."""
    if not node.is_leaf:
        return 2, tuple(_value_of(item) for item in node.items if item.kind != "fixed")
    return (1, node.text) if (number := node.number) is None else (0, number)


# Relations.


def _of_record(roles: Roles, fields: Sequence[Field]) -> Iterator[Measure]:
    """Of the fields that an input has once each, or that one item of a list has."""
    is_few = len(fields) <= MOST_PAIRED
    for one, other in itertools.combinations(fields, 2) if is_few else itertools.pairwise(fields):
        yield from _of_pair(roles, one, other)
    for one, other in () if is_few else itertools.combinations(fields[:MOST_ORDERED], 2):
        if (a := roles.quantity(one)) is not None and (b := roles.quantity(other)) is not None:
            yield BETWEEN, (one.role, other.role, "larger"), _sign(a, b)
    key = tuple(field.role for field in fields)
    leaves = [field.node for field in fields if field.node.is_leaf]
    if len(leaves) > 2:
        yield from _of_order(key, list(map(_value_of, leaves)), is_fixed=True)
    symbols = Counter("".join(node.text for node in leaves if node.number is None))
    for symbol in set().union(*(roles.of[name].symbols for name in key if name in roles.of)):
        yield SAME, (key, "total", symbol), symbols[symbol]
    numbers = [number for node in leaves if (number := node.number) is not None]
    yield SAME, (key, "sum"), sum(numbers)
    yield from _of_dates(key, numbers)
    sizes = [size for field in fields if (size := roles.quantity(field)) is not None]
    for (i, a), (j, b) in itertools.combinations(enumerate(sizes[:MOST_IN_SUMS]), 2):
        for k, c in enumerate(sizes[:MOST_IN_SUMS]):
            if k not in (i, j):
                yield BETWEEN, (key, "sum", i, j, k), _sign(a + b, c)
                yield BETWEEN, (key, "product", i, j, k), _sign(a * b, c)


def _of_pair(roles: Roles, one: Field, other: Field) -> Iterator[Measure]:
    key, first, second = (one.role, other.role), one.node, other.node
    yield from _of_comparison(roles, one, other)
    a, b = roles.quantity(one), roles.quantity(other)
    if a is not None and b is not None:
        yield SAME, (key, "difference"), a - b
        yield SAME, (key, "sum"), a + b
        if isinstance(a, int) and isinstance(b, int) and a and b:
            yield ALWAYS, (key, "divides"), b % a == 0
            yield ALWAYS, (key, "multiple"), a % b == 0
        is_tied = one.role in roles.ties.get(other.role, ())
        if roles.is_number(one) and second.uncounted and roles.is_sequence(other) and not is_tied:
            yield IN_STEP, (key, "in step"), (a, b)
    for number, text in itertools.permutations((one, other)):
        if roles.is_number(number) and (role := roles.of.get(text.role)) and role.is_text:
            for symbol in role.symbols if role.has_few_symbols else ():
                count = text.node.text.count(symbol)
                yield BETWEEN, (key, "count", symbol), _sign(number.node.number, count)
    if roles.is_sequence(one) and roles.is_sequence(other) and first.is_leaf == second.is_leaf:
        left, right = ([*node.text, *map(_value_of, node.items)] for node in (first, second))
        yield ALWAYS, (key, "rearranged"), Counter(left) == Counter(right)
        yield ALWAYS, (key, "within"), _is_within(left, right)
        yield ALWAYS, (key, "holds"), _is_within(right, left)
        yield ALWAYS, (key, "disjoint"), set(left).isdisjoint(right)
        yield SAME, (key, "changes"), sum(x != y for x, y in zip(left, right, strict=False))


def _of_comparison(roles: Roles, one: Field, other: Field) -> Iterator[Measure]:
    """Two values may have to differ, whichever is larger. A length is only ever a bound."""
    key, first, second = (one.role, other.role), one.node, other.node
    if first.is_leaf and second.is_leaf and (first.number is None) == (second.number is None):
        yield ONE_OF, (key, "order"), _sign(_value_of(first), _value_of(second))
    if roles.is_sequence(one) or roles.is_sequence(other):
        a, b = roles.quantity(one), roles.quantity(other)
        if a is not None and b is not None:
            yield BETWEEN, (key, "bound"), _sign(a, b)


def _of_single_and_column(roles: Roles, one: Field, column: Sequence[Field]) -> Iterator[Measure]:
    key = one.role, column[0].role
    for field in {field.node: field for field in column}.values():
        yield from _of_comparison(roles, one, field)
    if one.node.is_leaf and column[0].node.is_leaf:
        yield ALWAYS, (key, "among"), any(field.node.text == one.node.text for field in column)
    sizes = [size for field in column if (size := roles.quantity(field)) is not None]
    if sizes and roles.is_number(one):
        yield BETWEEN, (key, "total"), _sign(one.node.number, sum(sizes))


def _is_within(part: Sequence[object], whole: Sequence[object]) -> bool:
    rest = iter(whole)
    return all(each in rest for each in part)


def _sign(one: Any, other: Any) -> int:
    return int(one > other) - int(one < other)
