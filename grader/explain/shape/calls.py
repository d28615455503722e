"""The shape of calls: their literal arguments are measured and edited."""

import ast
import itertools
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from grader.explain.shape.engine import Measure, Ranges, Shape
from grader.explain.shape.properties import Property, columns_of, of_arguments
from grader.kinds.calls.entries import call_input
from grader.load.kata.cases import Case, Input
from grader.load.values import parse_python, value_of, written
from grader.numerals import is_finite_number

FEW = 4  # An argument that takes so few strings, each often, is a choice among them.
Role = tuple[object, ...]  # The function, the argument's place, then a place inside its value.
Call = tuple[str, tuple[Any, ...]]  # The function and its arguments.


class CallShape(Shape[Call]):
    """One call with literal arguments is edited. Of several statements, some are left out."""

    certain = True

    def __init__(self, cases: Sequence[Case]) -> None:
        self.starts = list(filter(None, (_read(case.input) for case in cases)))
        self.known = {_write(call).key for call in self.starts}
        self.seen: dict[Role, list[Any]] = defaultdict(list)
        for role, value in itertools.chain(*map(_values, self.starts)):
            self.seen[role].append(value)
        self._ranges = Ranges(itertools.chain(*map(self._measures, self.starts)))

    def smaller(self, given: Input) -> Iterator[Input]:
        if call := _read(given):
            options = ((call[0], arguments) for arguments in _smaller_inside(call[1]))
            yield from map(_write, filter(self._allows, options))
            return
        *steps, last = parse_python(given.code).body
        for n in (n for n, step in enumerate(steps) if isinstance(step, ast.Expr)):
            yield call_input("\n".join(map(ast.unparse, [*steps[:n], *steps[n + 1 :], last])))

    def properties(self, given: Input) -> list[Property]:
        call = _read(given)
        return list(of_arguments(call[1])) if call else []

    def _edit_count(self, problem: Call, rng: random.Random) -> int:
        return rng.choice((1, 2, 3, 5, 8)) if problem[1] else 0

    def _edited(self, problem: Call, rng: random.Random) -> Call:
        name, arguments = problem
        index, new = rng.randrange(len(arguments)), list(arguments)
        near = [value for _, value in _values(problem) if is_finite_number(value)]
        new[index] = self._another((name, index), new[index], near, rng)
        return name, tuple(new)

    def _allows(self, problem: Call) -> bool:
        return self._ranges.allow(self._measures(problem))

    def _as_input(self, problem: Call) -> Input:
        return _write(problem)

    def _another(self, role: Role, value: Any, near: list[Any], rng: random.Random) -> Any:
        seen = rng.choice(self.seen[role] or [value])
        if is_finite_number(value) and is_finite_number(seen):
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

    def _measures(self, call: Call) -> Iterator[Measure]:
        # Beside or inside a collection, a string is a name or a key, and not text to work on.
        names = any(isinstance(value, list | tuple | dict | set) for value in call[1])
        for role, value in _values(call):
            yield (role, type(value)), 0
            seen = self.seen[role]
            if is_finite_number(value):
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
                for field, column in columns_of(value):
                    yield (role, field, "distinct"), len({*map(repr, column)}) == len(column)
                    if all(map(is_finite_number, column)):
                        yield (role, field, "rising"), column == sorted(column)
                        yield (role, field, "falling"), column == sorted(column, reverse=True)
        for (n, one), (m, other) in itertools.permutations(enumerate(call[1]), 2):
            if isinstance(other, list | tuple):
                yield (call[0], n, m, "among", one in other), 0
            sizes = [len(v) if isinstance(v, list | tuple | str) else v for v in (one, other)]
            if all(map(is_finite_number, sizes)):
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
    return isinstance(value, tuple) and len({is_finite_number(item) for item in value}) > 1


def _smaller(value: Any) -> Iterator[Any]:
    if is_finite_number(value):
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
