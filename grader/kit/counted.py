"""The commonest input: a count of grids, then each grid's size and rows."""

from collections.abc import Callable
from typing import NamedTuple

from grader.kit.grids import Grid
from grader.kit.lines import Lines, join_counted, text_of
from grader.messages import translate


class CountedGrids(NamedTuple):
    """Its methods are model.py's functions of the same names. `read` also serves as `validate`."""

    largest: int  # The longest side.
    symbols: str
    square: bool = False  # Whether the size is `n`, and not `h w`.
    rule: Callable[[Grid], bool] = lambda grid: True
    rule_in_words: str = ""
    most: int = 30  # Grids in one input.

    def read(self, text: str) -> list[Grid]:
        lines, side = Lines(text), (1, self.largest)
        grids = []
        for _grid in range(lines.numbers(t=(1, self.most))[0]):
            size = lines.numbers(n=side) if self.square else lines.numbers(h=side, w=side)
            grids.append(lines.grid(size[0], size[-1], self.symbols))
            lines.require(self.rule(grids[-1]), translate(self.rule_in_words))
        lines.end()
        return grids

    def write(self, *grids: Grid) -> str:
        text = text_of(len(grids))
        for grid in grids:
            text += text_of(len(grid) if self.square else f"{len(grid)} {len(grid[0])}", *grid)
        return text

    def split(self, text: str) -> list[str]:
        return [self.write(grid) for grid in self.read(text)]

    def join(self, parts: list[str]) -> str:
        return join_counted(parts)
