"""Calls made from the visible ones, whose arguments do nothing that no visible one does."""

import ast
import itertools
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from grader.explain.shape import properties
from grader.explain.shape.properties import Property
from grader.kinds.calls.entries import call_input
from grader.load.kata.cases import Case, Input
from grader.load.values import parse_python, value_of, written

COUNT = 48
FEW = 4  # Strings. A place with so few, each often seen, is a choice.
Role = tuple[object, ...]  # The function, the argument's place, then a place inside its value.
Call = tuple[str, tuple[Any, ...]]  # The function and its arguments.


class CallShape:
    """One call with literal arguments is edited. Of several statements, some are left out."""

    certain = True

    def __init__(self, cases: Sequence[Case]) -> None:
        self.inputs = [case.input for case in cases]
        self.calls = list(filter(None, map(_read, self.inputs)))
        self.seen: dict[Role, list[Any]] = defaultdict(list)
        for role, value in itertools.chain(*map(_values, self.calls)):
            self.seen[role].append(value)
        self._ranges: dict[Role, tuple[float, float]] = {}
        for key, size in itertools.chain(*map(self._measures, self.calls)):
            low, high = self._ranges.get(key, (size, size))
            self._ranges[key] = min(low, size), max(high, size)

    def smaller(self, given: Input) -> Iterator[Input]:
        if call := _read(given):
            options = ((call[0], arguments) for arguments in _smaller_inside(call[1]))
            yield from map(_write, filter(self._allows, options))
            return
        *steps, last = parse_python(given.code).body
        for n in (n for n, step in enumerate(steps) if isinstance(step, ast.Expr)):
            yield call_input("\n".join(map(ast.unparse, [*steps[:n], *steps[n + 1 :], last])))

    def variations(self) -> list[Input]:
        rng, known = random.Random(0), {repr(call) for call in self.calls}
        found: dict[str, Input] = {}
        for _ in range(8 * COUNT if self.calls else 0):
            call = rng.choice(self.calls)
            for _ in range(rng.choice((1, 2, 3, 5, 8)) if call[1] else 0):
                place, new = rng.randrange(len(call[1])), list(call[1])
                near = [value for _, value in _values(call) if _is_number(value)]
                new[place] = self._another((call[0], place), new[place], near, rng)
                call = edited if self._allows(edited := (call[0], tuple(new))) else call
            if repr(call) not in known and len(found) < COUNT:
                found[repr(call)] = _write(call)
        return list(found.values())

    def properties(self, given: Input) -> list[Property]:
        call = _read(given)
        return list(_properties(call[1])) if call else []

    def _another(self, role: Role, value: Any, near: list[Any], rng: random.Random) -> Any:
        seen = rng.choice(self.seen[role] or [value])
        if _is_number(value) and _is_number(seen):
            between = rng.randint(int(min(value, seen)) - 2, int(max(value, seen)) + 2)
            return type(value)(
                rng.choice((between, between, seen, 0, rng.choice(near), rng.choice(near)))
            )
        if not isinstance(value, list | tuple | str) or not value or rng.random() < 0.1:
            return seen
        items, place, dice = list(value), rng.randrange(len(value)), rng.random()
        if dice < 0.3 and not _is_record(value):
            del items[place]
        elif dice < 0.5 and not _is_record(value):
            items.insert(
                rng.randrange(len(items) + 1), items.pop(place) if dice < 0.4 else items[place]
            )
        elif isinstance(value, str):
            items[place] = rng.choice(seen or value) if isinstance(seen, str) else value[0]
        else:
            items[place] = self._another(_inner(role, value, place), items[place], near, rng)
        return "".join(items) if isinstance(value, str) else type(value)(items)

    def _allows(self, call: Call) -> bool:
        ranges = self._ranges
        return all(
            k in ranges and ranges[k][0] <= v <= ranges[k][1] for k, v in self._measures(call)
        )

    def _measures(self, call: Call) -> Iterator[tuple[Role, float]]:
        """Each has a range. One whose key alone says what it saw is always 0."""
        # Beside or inside a collection, a string is a name or a key, and not text to work on.
        names = any(isinstance(value, list | tuple | dict | set) for value in call[1])
        for role, value in _values(call):
            yield (role, type(value)), 0
            seen = self.seen[role]
            if _is_number(value):
                yield from (((role, "value"), value), ((role, "zero", value == 0), 0))
            elif isinstance(value, str) and (
                names or len({*map(repr, seen)}) <= min(FEW, len(seen) / 3)
            ):
                yield (role, "choice", value), 0
            elif isinstance(value, str):
                kinds = [
                    "",
                    *("0" if c.isdigit() else "a" if c.isalpha() else c for c in value),
                    "",
                ]
                yield from (((role, "neighbours", pair), 0) for pair in itertools.pairwise(kinds))
            if isinstance(value, list | tuple | str | dict | set):
                yield (role, "length"), len(value)
            if isinstance(value, list | tuple) and not _is_record(value):
                yield (role, "even rows"), len({len(v) for v in value if isinstance(v, list)}) < 2
                for field, column in _columns(value):
                    yield (role, field, "distinct"), len({*map(repr, column)}) == len(column)
                    if all(map(_is_number, column)):
                        yield (role, field, "rising"), column == sorted(column)
                        yield (role, field, "falling"), column == sorted(column, reverse=True)
        for (n, one), (m, other) in itertools.permutations(enumerate(call[1]), 2):
            if isinstance(other, list | tuple):
                yield (call[0], n, m, "among", one in other), 0
            sizes = [len(v) if isinstance(v, list | tuple | str) else v for v in (one, other)]
            if all(map(_is_number, sizes)):
                yield (call[0], n, m, "order", sizes[0] > sizes[1]), 0


def _read(given: Input) -> Call | None:
    match parse_python(given.code).body:
        case [ast.Expr(ast.Call(ast.Name(name), arguments, []))]:
            try:
                return name, tuple(map(value_of, arguments))
            except (ValueError, TypeError):
                pass
    return None


def _write(call: Call) -> Input:
    return call_input(f"{call[0]}({', '.join(map(written, call[1]))})")


def _values(call: Call) -> Iterator[tuple[Role, Any]]:
    pending: list[tuple[Role, Any]] = [((call[0], n), value) for n, value in enumerate(call[1])]
    for role, value in pending:
        yield role, value
        if isinstance(value, list | tuple):
            pending += [(_inner(role, value, n), item) for n, item in enumerate(value)]


def _inner(role: Role, value: Sequence[Any], place: int) -> Role:
    return *role, place if _is_record(value) else "item"


def _is_record(value: Sequence[Any]) -> bool:
    """Such as ("Ann", 19), whose places have different meanings."""
    return isinstance(value, tuple) and len({_is_number(item) for item in value}) > 1


def _is_number(value: object) -> bool:
    return type(value) in (int, float) and value == value and abs(value) < 1e300  # type: ignore[arg-type]


def _columns(items: Sequence[Any]) -> list[tuple[object, list[Any]]]:
    fields = zip(*items, strict=False) if all(isinstance(item, tuple) for item in items) else ()
    return [("item", list(items)), *enumerate(map(list, fields))]


def _smaller(value: Any) -> Iterator[Any]:
    if _is_number(value):
        steps = dict.fromkeys((0, 1, 2, int(value / 2), int(value) - (1 if value > 0 else -1)))
        yield from (type(value)(step) for step in steps if abs(step) < abs(value))
    elif isinstance(value, dict):
        yield from ({k: v for k, v in value.items() if k != key} for key in value)
    elif isinstance(value, list | tuple | str):
        for size in (
            () if _is_record(value) else dict.fromkeys((len(value) or 1, len(value) // 2 or 1, 1))
        ):
            yield from (value[:n] + value[n + size :] for n in range(0, len(value), size))  # type: ignore[operator]
        if not isinstance(value, str):
            yield from map(type(value), _smaller_inside(value))


def _smaller_inside(items: Sequence[Any]) -> Iterator[tuple[Any, ...]]:
    for n, item in enumerate(items):
        yield from ((*items[:n], new, *items[n + 1 :]) for new in _smaller(item))


def _properties(arguments: Sequence[Any]) -> Iterator[Property]:
    names: dict[type, str] = {
        list: "list",
        tuple: "tuple",
        str: "string",
        dict: "dictionary",
        set: "set",
    }
    scalars = [Decimal(value) for value in arguments if _is_number(value)]
    for value in (value for value in arguments if type(value) in names):
        if not value:
            yield "empty", "what it is given is empty"
            yield "empty", f"it is given an empty {names[type(value)]}"
        elif len(value) == 1:
            yield "one", f"the {names[type(value)]} has only one item"
        if isinstance(value, str):
            yield from properties.of_text(value)
        elif isinstance(value, list | tuple) and value:
            yield from _of_items(value, scalars[0] if len(scalars) == 1 else None)
    yield from properties.of_numbers(scalars)


def _of_items(items: Sequence[Any], number: Decimal | None) -> Iterator[Property]:
    if (most := max(map(items.count, items))) > 1:
        yield "tie", "an item comes more than once"
        if most > 2:
            yield "tie", "an item comes three times or more"
    if all(isinstance(item, list) and item for item in items):
        yield from properties.of_grid([list(map(str, row)) for row in items], symbols=False)
    for _, column in _columns(items):
        if all(map(_is_number, column)) and len(column) > 1:
            yield from properties.of_numbers(list(map(Decimal, column)))
    if number is not None:
        relations = {"more than the number of items": number > len(items)}
        if all(map(_is_number, items)):
            relations |= {
                "equal to one of the items": number in items,
                "equal to the first item": number == items[0],
                "equal to the last item": number == items[-1],
                "larger than every item": number > max(items),
                "smaller than every item": number < min(items),
                "larger than some item": number > min(items),
                "no larger than the first item": number <= items[0],
            }
        yield from (
            ("position", f"the number is {words}") for words, holds in relations.items() if holds
        )
