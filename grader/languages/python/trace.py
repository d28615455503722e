"""The probes of a traced program. explain/trace/events.py describes what they print.

Showing a value runs none of the student's code, so no `__repr__`, property or `isinstance` is used.
"""

import sys
from os import _exit, write
from types import FrameType, MemberDescriptorType
from typing import Any

MOST_ITEMS, MOST_DEPTH, ROOM = 30, 5, 100  # The last is for all the items of one value.
LONGEST_TEXT = 200
PLAIN = (type(None), bool, int, float, complex, str, bytes, bytearray, range)
PLAIN_MODULES = ("decimal", "fractions", "datetime", "pathlib")
BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}"}
LAZY = ("map", "filter", "zip", "enumerate", "generator")
SELF = "self"
steps_left, bytes_left = int("KATA_STEPS"), int("KATA_BYTES")


def begin(site: int) -> int:
    send("b", site, sys._getframe(1), {})
    return site


def end(site: int) -> None:
    frame = sys._getframe(1)
    send("e", site, frame, variables(frame))


def test(site: int, condition: object) -> bool:
    truth, frame = bool(condition), sys._getframe(1)
    send("t" if truth else "f", site, frame, variables(frame))
    return truth


def operand(site: int, value: object) -> object:
    frame = sys._getframe(1)
    send("e", site, frame, variables(frame))
    return value


def result(site: int, value: object) -> object:
    frame = sys._getframe(1)
    send("e", site, frame, {**variables(frame), "return": value})
    return value


def variables(frame: FrameType) -> dict[str, object]:
    own, outer, code = frame.f_locals, frame.f_globals, frame.f_code
    found = {f"{name}#" if name in code.co_freevars else name: own[name] for name in list(own)}
    if own is not outer:
        found |= {f"{n}#": outer[n] for n in code.co_names if n in outer and n not in own}
    if SELF in own and is_students(type(own[SELF])):
        found.pop(SELF, None)
        found |= {f"{SELF}.{name}": value for name, value in fields(own[SELF]).items()}
    return {name: value for name, value in found.items() if not name.startswith(("__", "@"))}


def send(letter: str, site: int, frame: FrameType, values: dict[str, object]) -> None:
    global steps_left, bytes_left
    texts = ((name, Writer().written(value, 0)) for name, value in values.items())
    shown = "".join(f"\x1f{name}\x1d{text or '?'}" for name, text in texts)
    number = id(frame.f_globals if frame.f_code.co_name == "<module>" else frame)
    event = f"\x1ekata {letter} {site} {number}{shown}\x1e".encode(errors="backslashreplace")
    steps_left -= letter != "b"
    bytes_left -= len(event)
    is_over = min(steps_left, bytes_left) < 0
    event = b"\x1ekata x 0 0\x1e" if is_over else event
    if sys.__stdout__ and not sys.__stdout__.closed:
        sys.__stdout__.flush()
    while event:
        event = event[write(1, event) :]
    if is_over:
        _exit(0)


def is_students(kind: type) -> bool:
    module = vars(kind).get("__module__", "builtins")
    return type(module) is str and module.partition(".")[0] not in sys.stdlib_module_names


def fields(value: object) -> dict[str, object]:
    found = {}
    for kind in reversed(type(value).__mro__):
        for name, member in vars(kind).items():
            try:
                if type(member) is MemberDescriptorType and is_students(kind):
                    found[name] = member.__get__(value)
                elif name == "__dict__" and type(member).__name__ == "getset_descriptor":
                    found |= member.__get__(value)
            except AttributeError:  # A slot that is not set.
                continue
    private = f"_{type(value).__name__}__"
    return {n.replace(private, "__", 1): each for n, each in found.items() if type(n) is str}


class Writer:
    """Writes one value, or gives "" for one that is not worth showing, such as a function."""

    def __init__(self) -> None:
        self.room = ROOM
        self.within: list[int] = []

    def written(self, value: Any, depth: int) -> str:
        kind = type(value)
        self.room -= 1
        if kind is int and value.bit_length() > 3 * LONGEST_TEXT * 10:
            return "..."
        if kind in (str, bytes, bytearray) and len(value) > LONGEST_TEXT:
            return f"{value[:LONGEST_TEXT]!r}..."
        if kind in PLAIN or (kind.__module__ in PLAIN_MODULES and not is_students(kind)):
            return repr(value)
        if depth >= MOST_DEPTH or id(value) in self.within:
            return "..."
        self.within.append(id(value))
        text = self.compound(value, kind, depth + 1)
        self.within.pop()
        return text or (f"<{kind.__name__} object>" if depth or kind.__name__ in LAZY else "")

    def compound(self, value: Any, kind: type, depth: int) -> str:
        name = kind.__name__
        bases = {f"{each.__module__}.{each.__name__}": each for each in kind.__mro__}
        if "enum.Enum" in bases:
            return f"{name}.{fields(value).get('_name_')}"
        if issubclass(kind, tuple) and type(names := vars(kind).get("_fields")) is tuple:
            pairs = zip(names, tuple.__iter__(value), strict=False)
            return f"{name}({self.listed(pairs, depth, lambda key: f'{key}=')})"
        if issubclass(kind, dict):
            items = bases.get("collections.OrderedDict", dict).items(value)  # type: ignore[attr-defined]
            text = "{" + self.listed(items, depth, lambda k: f"{self.written(k, depth)}: ") + "}"
            return text if kind is dict else f"{name}({text})"
        queue = bases.get("collections.deque")
        base: Any = next((each for each in BRACKETS if issubclass(kind, each)), queue)
        if base:
            opening, closing = tuple(BRACKETS.get(base, "[]"))
            text = self.listed(((0, each) for each in base.__iter__(value)), depth, lambda _: "")
            text += "," * (base is tuple and tuple.__len__(value) == 1)
            if kind in (list, tuple) or (kind is set and text):
                return opening + text + closing
            return f"{name}({text and opening + text + closing})"
        if issubclass(kind, BaseException):
            arguments = vars(BaseException)["args"].__get__(value)
            return f"{name}({self.listed(enumerate(arguments), depth, lambda _: '')})"
        if plain := next((each for each in (int, float, str) if issubclass(kind, each)), None):
            return plain.__repr__(value)[:LONGEST_TEXT].replace("\x1e", "")
        if kind.__module__ == "numpy":
            is_small = getattr(value, "size", ROOM) < ROOM and hasattr(value, "tolist")
            return self.written(value.tolist(), depth) if is_small else ""
        if is_students(kind) and not issubclass(kind, type):
            return f"{name}({self.listed(fields(value).items(), depth, lambda key: f'{key}=')})"
        return ""

    def listed(self, pairs: Any, depth: int, label: Any) -> str:
        texts: list[str] = []
        for key, value in pairs:
            if len(texts) >= MOST_ITEMS or self.room <= 0:
                return ", ".join([*texts, "..."])
            texts.append(label(key) + self.written(value, depth))
        return ", ".join(texts)
