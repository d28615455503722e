"""Smaller trees, and randomly changed ones. Whether they are valid is decided afterwards."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from grader.explain.shape.roles import Role, Roles
from grader.explain.shape.tree import ROW, Field, Node, Number, fields_of, leaves_of, number_in

WORD = re.compile(r"[^\W\d]{1,12}[.,!?]?")
SHORT = 12  # In a sequence this short, every run of two or three is tried, as a pair of brackets.


class Cut(NamedTuple):
    saving: float  # About how many characters.
    field: Field
    start: int
    length: int


def smaller(roles: Roles, tree: Node, opaque_too: bool) -> Iterator[Node]:
    """With fewer items or simpler values, the boldest change first."""
    fields = [field for field in fields_of(tree) if opaque_too or not field.opaque]
    words = [field for field in fields if _is_word_in_a_list(roles, field)]
    sequences = [f for f in fields if roles.is_sequence(f) and not _is_word_in_a_list(roles, f)]
    cuts = [cut for field in _one_of_each_tie(roles, sequences) for cut in _cuts(field)]
    for cut in sorted(cuts, key=lambda cut: -cut.saving):
        yield _resized(roles, tree, cut.field, cut.start, -cut.length)
    yield from _with_smaller_numbers(roles, tree, list(filter(roles.is_number, fields)))
    for field in words:  # A shorter word that is real is easier to read than a stump.
        shortest = sorted(dict.fromkeys(roles.of[field.role].seen), key=len)[:2]
        yield from (_with_text(tree, [field], w) for w in shortest if len(w) < field.node.size - 1)
    for field in (field for field in sequences if field.node.tag == ROW):
        [(blank, _)], row = roles.of[field.role].symbols.most_common(1), field.node.text
        rows = (row[:n] + blank + row[n + 1 :] for n in range(len(row)) if row[n] != blank)
        yield from (_with_text(tree, [field], each) for each in rows)


def changed(roles: Roles, tree: Node, rng: random.Random) -> Node:
    fields = fields_of(tree)
    leaves = [field for field in fields if field.node.is_leaf]
    sequences = [field for field in fields if field.node.size and roles.is_sequence(field)]
    dice = rng.random()
    if sequences and (dice < 0.3 or not leaves):
        field = rng.choice(sequences)
        place = rng.randrange(field.node.size)
        return _resized(roles, tree, field, place, rng.choice((-2, -1, -1, 1, 1)))
    if not leaves:
        return tree
    field, other = rng.choice(leaves), rng.choice(leaves)
    text = field.node.text
    if dice < 0.4 and field.node.tag == other.node.tag:
        return _with_text(_with_text(tree, [field], other.node.text), [other], text)
    if roles.of[field.role].is_choice:
        return _with_text(tree, [field], rng.choice(roles.of[field.role].seen))
    twins = [each for each in leaves if each.node.text == text] if dice > 0.8 else [field]
    if roles.is_number(field):
        near = [size for each in rng.choices(fields, k=2) if (size := roles.quantity(each))]
        return _with_text(tree, twins, _another_number(roles.of[field.role], field.node, near, rng))
    return _with_text(tree, twins, _another_text(roles.of[field.role], text, rng))


def _is_word_in_a_list(roles: Roles, field: Field) -> bool:
    is_free = roles.is_sequence(field) and field.node.tag != ROW and field.role not in roles.ties
    return is_free and bool(field.scope and WORD.fullmatch(field.node.text))


def _with_smaller_numbers(roles: Roles, tree: Node, numbers: Sequence[Field]) -> Iterator[Node]:
    if len(numbers) > 1:  # All at once, so that they keep their order.
        yield from (_divided(tree, numbers, divisor) for divisor in (100, 10, 2))
    for field in numbers:
        twins = [each for each in numbers if each.node.text == field.node.text]
        for text in _simpler_numbers(roles.of[field.role], field.node):
            yield _with_text(tree, [field], text)
            if len(twins) > 1 and field == twins[0]:
                yield _with_text(tree, twins, text)


def _one_of_each_tie(roles: Roles, sequences: Sequence[Field]) -> Iterator[Field]:
    covered: set[str] = set()
    for field in sequences:
        if field.role not in covered:
            covered.update(roles.ties.get(field.role, ()))
            yield field


def _cuts(field: Field) -> Iterator[Cut]:
    size = field.node.size
    weight = max(size, sum(leaf.size + 1 for leaf in leaves_of(field.node)))
    for count in dict.fromkeys((size, size // 2, size // 4, 3, 2, 1)):
        if 0 < count <= size:
            stride = 1 if size <= SHORT and count <= 3 else count
            starts = range(0, size - count + 1, stride)
            yield from (Cut(weight * count / size, field, start, count) for start in starts)


def _resized(roles: Roles, tree: Node, field: Field, start: int, change: int) -> Node:
    """Takes items out or repeats one, and does likewise to all that is tied to that length."""
    tied = roles.ties.get(field.role, {})
    # Inner lists come first, while their paths still hold.
    for each in reversed([f for f in fields_of(tree) if f.role in tied or f.path == field.path]):
        node = tree.at(each.path)
        at = max(0, min(start, node.size - abs(change)))
        head, tail = slice(max(at, at + change)), slice(max(at, at - change), None)
        if roles.is_number(each):
            node = node._replace(text=str((node.number or 0) + change))
        elif node.is_leaf:
            node = node._replace(text=node.text[head] + node.text[tail])
        else:
            node = node._replace(items=_renumbered(node.items, node.items[head] + node.items[tail]))
        tree = tree.with_node(each.path, node)
    return tree


def _renumbered(before: Sequence[Node], after: tuple[Node, ...]) -> tuple[Node, ...]:
    """A permutation stays one."""
    for first in (0, 1):
        if len(before) > 2 and {n.number for n in before} == {*range(first, first + len(before))}:
            order = sorted(range(len(after)), key=lambda place: after[place].number or 0)
            return tuple(n._replace(text=str(first + order.index(i))) for i, n in enumerate(after))
    return after


def _with_text(tree: Node, fields: Sequence[Field], text: str) -> Node:
    return _with_each(tree, fields, lambda _: text)


def _divided(tree: Node, fields: Sequence[Field], divisor: int) -> Node:
    def share(node: Node) -> str:
        number = node.number or 0
        return _written(node, -(-abs(int(number)) // divisor) * (1 if number > 0 else -1))

    return _with_each(tree, fields, share)


def _with_each(tree: Node, fields: Sequence[Field], text: Callable[[Node], str]) -> Node:
    for field in fields:
        tree = tree.with_node(field.path, field.node._replace(text=text(field.node)))
    return tree


def _written(like: Node, number: Number) -> str:
    """With as many decimals."""
    return f"{Decimal(number):.{len(like.text.partition('.')[2])}f}"


def _simpler_numbers(role: Role, node: Node) -> list[str]:
    def size(text: str) -> tuple[int, Decimal]:
        return len(text), abs(Decimal(text))

    whole, step = int(node.number or 0), role.step
    nearer = (int(whole / step / 10) * step, int(whole / step / 2) * step)
    numbers = (0, 1, -1, 2, *nearer, whole, whole - (step if whole > 0 else -step))
    seen = sorted(role.seen, key=size)
    made = [_written(node, number) for number in numbers]
    options = seen if role.is_choice else [*made[:4], seen[0], *made[4:]]
    return [text for text in dict.fromkeys(options) if size(text) < size(node.text)]


def _another_number(role: Role, node: Node, near: Sequence[Number], rng: random.Random) -> str:
    """Mistakes show at edges, so most are next to another number or to one that was seen."""
    number, seen = node.number or 0, number_in(rng.choice(role.seen)) or 0
    unit = Decimal(role.step).scaleb(-len(node.text.partition(".")[2]))
    low, high = sorted((int(number / unit), int(seen / unit)))
    between = rng.randint(low, high) * unit
    edges = [number, seen, seen, *near, sum(near), *(a - number for a in near)]
    beside = rng.choice(edges) + rng.choice((-1, 0, 0, 1)) * unit
    small = rng.randint(-3, 12) * role.step
    as_round = round(between, -sum(seen % size == 0 for size in (10, 100)))
    chosen = rng.choice((between, as_round, as_round, beside, beside, beside, small))
    return _written(node, chosen or 0)  # Never -0.


def _another_text(role: Role, text: str, rng: random.Random) -> str:
    seen = rng.choice(role.seen)
    if not (text and seen):
        return seen
    place, other = rng.randrange(len(text)), rng.randrange(len(text))
    letters = list(text)
    letters[place], letters[other] = letters[other], letters[place]
    # In a fixed format, each place has symbols of its own.
    new = seen[place] if role.width == len(text) and rng.random() < 0.7 else rng.choice(seen + text)
    replaced = text[:place] + new + text[place + 1 :]
    renamed = text.replace(text[place], new)
    return rng.choice((replaced, replaced, replaced, renamed, "".join(letters), text[::-1], seen))
