"""Reading an input strictly, with messages that say what is wrong and where."""

import re
from collections.abc import Iterable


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
            raise ValueError(f"it ends where {what} should be")
        self._read += 1
        return self._lines[self._read - 1]

    def numbers(self, **ranges: tuple[int, int]) -> list[int]:
        """A line of whole numbers, as in `h, w = lines.numbers(h=(1, 12), w=(1, 12))`."""
        names = " ".join(ranges)
        words = self.line(f"`{names}`").split(" ")
        wanted = "just the number" if len(ranges) == 1 else "a number for each of"
        self.require(len(words) == len(ranges), f"it should hold {wanted} `{names}`")
        return [
            self.number(word, name, *ranges[name]) for word, name in zip(words, ranges, strict=True)
        ]

    def number(self, word: str, name: str, least: int, most: int) -> int:
        """A word of the line just read, as a whole number."""
        is_number = re.fullmatch(r"0|-?[1-9][0-9]{0,30}", word)
        rule = f"{name} must be a whole number from {least} to {most}, not `{word}`"
        self.require(bool(is_number) and least <= int(word) <= most, rule)
        return int(word)

    def choice(self, *options: str) -> str:
        what = " or ".join(options)
        word = self.line(what)
        self.require(word in options, f"it should be {what}")
        return word

    def grid(self, height: int, width: int, symbols: str) -> list[str]:
        rows = []
        for _ in range(height):
            rows.append(self.line("a row"))
            self.require(len(rows[-1]) == width, f"a row must have {width} characters")
            self.require(set(rows[-1]) <= set(symbols), f"a row may hold only `{symbols}`")
        return rows

    def require(self, condition: bool, rule: str) -> None:
        if not condition:
            raise ValueError(f"line {self._read}: {rule}")

    def end(self) -> None:
        if not self.finished:
            raise ValueError(f"line {self._read + 1}: the input should have ended")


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
