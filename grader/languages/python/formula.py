"""What probes call. See explain/source/search/probes.py and formulas.py."""

import builtins
import operator
import sys
from collections import Counter
from collections.abc import Callable
from typing import Any

MOST_SITES, MOST_VISITS, PRIME, LONG_TEXT = 64, 32, 1_000_003, 1000
CONSTANT, TERM, OWN = range(3)
OPERATORS: list[Callable[[Any, Any], Any]] = [
    operator.add,
    operator.sub,
    operator.mul,
    lambda a, b: a / b if b else 0,
    lambda a, b: a // b if b else 0,
    lambda a, b: a % b if b else 0,
    min,
    max,
    operator.lt,
    operator.le,
    operator.gt,
    operator.ge,
    operator.eq,
    operator.ne,
    lambda a, b: bool(a and b),
    lambda a, b: bool(a or b),
]
host = vars(builtins)  # It has `kata_words`, a new list for each run, and `kata_note`.
words: list[int] = []
visits: Counter[int] = Counter()
frames: list[dict[int, float]] = []  # The terms that the formula needs, for each pending probe.


def measured(value: object) -> tuple[str, float]:
    if isinstance(value, bool):
        return "b", int(value)
    if isinstance(value, (int, float)):
        return "i" if isinstance(value, int) else "f", value
    if isinstance(value, str):
        code = 0
        for character in value[:LONG_TEXT]:
            code = (code * 131 + ord(character)) % PRIME
        return "s", code
    return "l" if isinstance(value, (list, tuple)) else "o", 0


def term(function: Callable[[], object]) -> tuple[str, float]:
    try:
        return measured(function())
    except Exception:
        return "-", 0


def written(kind: str, value: float) -> str:
    return f"{kind}{value if abs(value) < 1e30 else 0}"


def enter(site: int, *terms: Callable[[], object]) -> int:
    global words
    if host["kata_words"] is not words:
        words = host["kata_words"]
        visits.clear()
        frames.clear()
    if words[0] < 0:
        visits[site] += 1
        if visits[site] <= MOST_VISITS:
            tracer = sys.gettrace()
            sys.settrace(None)  # Reading the terms is no step of the program's.
            host["kata_note"](" ".join([str(site), *(written(*term(t)) for t in terms)]) + "\n")
            sys.settrace(tracer)
    else:
        wanted = (words[n + 1] for n in range(1, len(words), 2) if words[n] == TERM)
        frames.append({n: term(terms[n])[1] for n in wanted})
    return site


def at(site: int, value: Any) -> Any:
    if words[0] < 0 and visits[site - site % MOST_SITES] <= MOST_VISITS:
        host["kata_note"](f"{-site} {written(*measured(value))}\n")
    if words[0] != site or not frames:
        return value
    terms, stack = frames.pop(), []
    if not isinstance(value, (int, float)):
        return value
    for n in range(1, len(words), 2):
        what, number = words[n : n + 2]
        if what <= OWN:
            stack.append(number if what == CONSTANT else terms[number] if what == TERM else value)
        else:
            stack[-2:] = [OPERATORS[number](*stack[-2:])]
    return bool(stack[0]) if isinstance(value, bool) else stack[0] + 0


host.update(kata_enter=enter, kata_at=at)
