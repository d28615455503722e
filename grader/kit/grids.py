"""Making, shrinking and drawing grids. A grid is a list of strings; a cell is (row, column)."""

import itertools
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence

from grader.columns import pad, width_of
from grader.messages import _

Grid = list[str]
Cell = tuple[int, int]


def cells(grid: Grid, symbols: str | None = None) -> list[Cell]:
    """The cells that hold one of the symbols, or all of them, in reading order."""
    return [
        (r, c)
        for r, row in enumerate(grid)
        for c, symbol in enumerate(row)
        if symbols is None or symbol in symbols
    ]


def neighbours(grid: Grid, cell: Cell, symbols: str | None = None) -> list[Cell]:
    """The cells that touch this one by a side or a corner: those with a symbol given, or all."""
    rows = range(max(cell[0] - 1, 0), min(cell[0] + 2, len(grid)))
    columns = range(max(cell[1] - 1, 0), min(cell[1] + 2, len(grid[0])))
    near = [other for other in itertools.product(rows, columns) if other != cell]
    return [(r, c) for r, c in near if symbols is None or grid[r][c] in symbols]


def blank_grid(height: int, width: int, blank: str = ".") -> Grid:
    return [blank * width] * height


def put(grid: Grid, symbols: Mapping[Cell, str]) -> Grid:
    """A copy with some cells changed."""
    rows = [list(row) for row in grid]
    for (r, c), symbol in symbols.items():
        rows[r][c] = symbol
    return ["".join(row) for row in rows]


def scatter(rng: random.Random, grid: Grid, symbols: Iterable[str]) -> Grid:
    """A copy with each symbol on a random cell of its own, for as many as there is room."""
    places = cells(grid)
    rng.shuffle(places)
    return put(grid, dict(zip(places, symbols, strict=False)))


def random_grid(rng: random.Random, height: int, width: int, weights: Mapping[str, float]) -> Grid:
    """As in `random_grid(rng, 3, 4, {".": 3, "#": 1})`."""
    symbols, chances = list(weights), list(weights.values())
    return ["".join(rng.choices(symbols, chances, k=width)) for _ in range(height)]


def every_grid(height: int, width: int, symbols: str) -> Iterator[Grid]:
    rows = ["".join(row) for row in itertools.product(symbols, repeat=width)]
    return map(list, itertools.product(rows, repeat=height))


def simpler(grid: Grid, blank: str = ".", square: bool = False) -> Iterator[Grid]:
    """Smaller and emptier grids, the boldest change first. `square` keeps the sides equal."""
    filled = [(r, c) for r, c in cells(grid) if grid[r][c] != blank]
    height, width = len(grid), len(grid[0])
    for size in _halves(max(height, width)):
        rows, columns = _ends(height, size), _ends(width, size)
        if square:
            cuts = list(itertools.product(rows, columns))
        else:
            cuts = [(cut, range(0)) for cut in rows] + [(range(0), cut) for cut in columns]
        yield from (_without(grid, *cut) for cut in cuts)
    for size in _halves(2 * len(filled))[:5]:
        for start in range(0, len(filled), size):
            yield put(grid, dict.fromkeys(filled[start : start + size], blank))
    if len(filled) <= 100:
        yield from (put(grid, {cell: blank}) for cell in filled)
    if not square:
        yield from (_without(grid, [r], []) for r in range(1, height - 1))
        yield from (_without(grid, [], [c]) for c in range(1, width - 1))
    for r, c in itertools.product(range(height), range(width)) if 1 < height <= 8 else ():
        if width > 1 and set(grid[r]) | {row[c] for row in grid} == {blank}:
            yield _without(grid, [r], [c])


def draw(grid: Sequence[Sequence[object]], marks: Mapping[Cell, str] = {}) -> str:
    """The grid with its rows and columns numbered from 1. A mark is two brackets, such as `[]`."""
    width = max(len(str(value)) for row in (*grid, [len(grid[0])]) for value in row)
    margin = len(str(len(grid)))
    lines = [" " * (margin + 1) + "".join(f" {c + 1:>{width}} " for c in range(len(grid[0])))]
    for r, row in enumerate(grid):
        pieces = (
            f"{value!s:>{width}}".join(marks.get((r, c), "  ")) for c, value in enumerate(row)
        )
        lines.append(f"{r + 1:>{margin}}│" + "".join(pieces))
    return "\n".join(line.rstrip() for line in lines)


def beside(*drawings: str, width: int = 72) -> str:
    """Drawings side by side, or one below another where that would be wider than `width`."""
    blocks = [drawing.splitlines() for drawing in drawings]
    widths = [max(map(width_of, block), default=0) for block in blocks]
    rows = itertools.zip_longest(*blocks, fillvalue="")
    lines = ["    ".join(map(pad, row, widths)).rstrip() for row in rows]
    is_too_wide = any(width_of(line) > width for line in lines)
    return "\n\n".join(drawings) if is_too_wide else "\n".join(lines)


def place(cell: Cell) -> str:
    """A cell in words, numbered as `draw` does."""
    return _("row {row}, column {column}", row=cell[0] + 1, column=cell[1] + 1)


def _halves(number: int) -> list[int]:
    return [number >> shift for shift in range(1, number.bit_length())]


def _ends(length: int, size: int) -> list[range]:
    return [range(length - size, length), range(size)] if size < length else []


def _without(grid: Grid, rows: Sequence[int], columns: Sequence[int]) -> Grid:
    kept = [row for r, row in enumerate(grid) if r not in rows]
    return ["".join(symbol for c, symbol in enumerate(row) if c not in columns) for row in kept]
