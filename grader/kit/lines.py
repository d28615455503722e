"""Reading an input strictly, with messages that say what is wrong and where."""

import functools
import re
from collections.abc import Iterable

from grader.messages import _, ngettext


class Lines:
    """Each method reads on from the last, and raises ValueError as `validate` should."""

    def __init__(self, text: str) -> None:
        self._lines = text.removesuffix("\n").split("\n") if text else []
        self._read = 0

    @property
    def finished(self) -> bool:
        return self._read == len(self._lines)

    def peek(self) -> str:
        return "" if self.finished else self._lines[self._read]

    def line(self, what: str) -> str:
        if self.finished:
            raise ValueError(_("it ends where {what} should be", what=what))
        self._read += 1
        return self._lines[self._read - 1]

    def numbers(self, **ranges: tuple[int, int]) -> list[int]:
        """A line of whole numbers, as in `h, w = lines.numbers(h=(1, 12), w=(1, 12))`."""
        names = " ".join(ranges)
        words = self.line(f"`{names}`").split(" ")
        if len(words) != len(ranges) == 1:
            self.require(False, _("it should hold just the number `{name}`", name=names))
        if len(words) != len(ranges):
            self.require(False, _("it should hold a number for each of `{names}`", names=names))
        return [
            self.number(word, name, *ranges[name]) for word, name in zip(words, ranges, strict=True)
        ]

    def number(self, word: str, name: str, least: int, most: int) -> int:
        """A word of the line just read, as a whole number."""
        is_number = re.fullmatch(r"0|-?[1-9][0-9]{0,30}", word)
        if not (is_number and least <= int(word) <= most):
            rule = _(
                "{name} must be a whole number from {least} to {most}, not `{word}`",
                name=name,
                least=least,
                most=most,
                word=word,
            )
            self.require(False, rule)
        return int(word)

    def choice(self, *options: str) -> str:
        what = functools.reduce(lambda a, b: _("{one} or {other}", one=a, other=b), options)
        word = self.line(what)
        self.require(word in options, _("it should be {what}", what=what))
        return word

    def grid(self, height: int, width: int, symbols: str) -> list[str]:
        rows = []
        what, only = _("a row"), _("a row may hold only `{symbols}`", symbols=symbols)
        size = ngettext(
            "a row must have {count} character", "a row must have {count} characters", width
        )
        for _row in range(height):
            rows.append(self.line(what))
            self.require(len(rows[-1]) == width, size)
            self.require(set(rows[-1]) <= set(symbols), only)
        return rows

    def require(self, condition: bool, rule: str) -> None:
        if not condition:
            raise ValueError(_("line {line}: {rule}", line=self._read, rule=rule))

    def end(self) -> None:
        if not self.finished:
            raise ValueError(_("line {line}: the input should have ended", line=self._read + 1))


def text_of(*lines: object) -> str:
    """An input from its lines, as in `text_of(1, f"{h} {w}", *rows)`."""
    return "".join(f"{line}\n" for line in lines)


def join_counted(parts: Iterable[str]) -> str:
    """`join` for inputs whose first line says how many parts follow."""
    bodies = [part.partition("\n")[2] for part in parts]
    return text_of(len(bodies)) + "".join(bodies)


def smaller_numbers(number: int, least: int = 0) -> list[int]:
    """Steps from `number` towards `least` for `shrink` to try, the boldest first."""
    gap = number - least
    steps = (least, least + gap // 4, least + gap // 2, number - gap // 4, number - 1)
    return [step for step in dict.fromkeys(steps) if least <= step < number]
