"""A small made-up case on which programs are compared with forms."""

from typing import Any, Literal, NamedTuple

from grader.load.kata.cases import Case, Input

# Spares hold one or two parts, for programs whose output on a batch cannot be split.
Kind = Literal["batch", "case", "spare"]


class Probe(NamedTuple):
    case: Case
    parts: list[Input]  # Inputs of their own, whose answers follow each other in the case's.
    heights: list[int]  # The number of lines in each part's answer.
    kind: Kind

    def to_json(self) -> list[Any]:
        parts = [part.text() for part in self.parts]
        return [self.case.input.text(), self.case.answer.text(), parts, self.heights, self.kind]

    @property
    def answers(self) -> list[str]:
        return self.cut(self.case.answer.text()) or []

    def cut(self, output: str) -> list[str] | None:
        """Each part's share of an output, if it has as many lines as the answer."""
        lines = output.rstrip().splitlines()
        if output.startswith("\0") or len(lines) != sum(self.heights):
            return None
        if len(lines) == len(self.heights) == self.heights.count(1):
            return lines
        rest = iter(lines)
        return ["\n".join(next(rest) for _ in range(height)) for height in self.heights]
