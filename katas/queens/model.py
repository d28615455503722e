"""The inputs of `queens`: how to check, split, make, shrink and draw them.

On an open board, programs with one mistake go wrong in different ways, by the order of their
search. So most boards here leave little choice, and a mistake shows on them in any order.
"""

import functools
import itertools
import random
from collections.abc import Iterator, Sequence

from grader.kit import N_, _, grids
from grader.kit.counted import CountedGrids
from grader.kit.grids import Cell, Grid

SIDE = 9
# By their slopes.
LINES = {0: N_("column"), 1: N_("rising diagonal"), -1: N_("falling diagonal")}

INPUT = CountedGrids(SIDE, ".#", square=True)
read, write, split, join = INPUT.read, INPUT.write, INPUT.split, INPUT.join
validate = read


def shrink(part: str) -> Iterator[str]:
    """Simpler means fewer free cells, which leave fewer choices to think through."""
    return map(write, grids.simpler(read(part)[0], blank="#", square=True))


def clashes(queens: Sequence[Cell]) -> list[tuple[Cell, Cell, str]]:
    return [
        (a, b, line)
        for a, b in itertools.combinations(queens, 2)
        for slope, line in LINES.items()
        if a[1] + slope * a[0] == b[1] + slope * b[0]
    ]


def deepest(board: Grid) -> list[list[Cell]]:
    """Every way to fill as many rows from the top as can be filled."""
    ways: list[list[Cell]] = [[]]
    for r, row in enumerate(board):
        longer = [
            [*way, (r, c)]
            for way in ways
            for c, symbol in enumerate(row)
            if symbol == "." and all(abs(c - x) not in (0, r - y) for y, x in way)
        ]
        if not longer:
            break
        ways = longer
    return ways


def is_possible(board: Grid) -> bool:
    return len(deepest(board)[0]) == len(board)


@functools.cache
def answers(size: int) -> list[list[Cell]]:
    return deepest(grids.blank_grid(size, size))


def only(size: int, free: Sequence[Cell]) -> Grid:
    return grids.put(grids.blank_grid(size, size, "#"), dict.fromkeys(free, "."))


def near_miss(rng: random.Random, size: int, line: str) -> Grid:
    """One free cell in each row, and queens on them would share only this kind of line."""
    while True:
        columns = rng.sample(range(size), size)
        if line == "column":
            columns[rng.randrange(size)] = rng.randrange(size)
        queens = list(enumerate(columns))
        if {kind for _, _, kind in clashes(queens)} == {line}:
            return only(size, queens)


def with_decoys(rng: random.Random, size: int, count: int) -> Grid:
    """An answer, and some free cells that its queens attack by both a column and a diagonal."""
    queens = rng.choice(answers(size))
    cells = grids.cells(grids.blank_grid(size, size))
    decoys = [(r, c) for r, c in cells if any(abs(r - y) == abs(c - x) > 0 for y, x in queens)]
    return only(size, [*queens, *rng.sample(decoys, count)])


def random_board(rng: random.Random, size: int, blocked: float) -> Grid:
    return grids.random_grid(rng, size, size, {"#": blocked, ".": 1 - blocked})


def hopeless(rng: random.Random, size: int, blocked: float) -> Grid:
    """An impossible board, though every row has a free cell."""
    board = random_board(rng, size, blocked)
    while is_possible(board):
        board = grids.put(board, {rng.choice(rng.choice(deepest(board))): "#"})
    return board if all("." in row for row in board) else hopeless(rng, size, blocked)


def generate(rng: random.Random) -> Iterator[dict[str, object]]:
    def case(name: str, group: str, boards: list[Grid]) -> dict[str, object]:
        rng.shuffle(boards)
        marks = {"large": True} if group == "large boards" else {}
        return {"name": name, "group": group, "input": write(*boards), **marks}

    def forced(count: int) -> list[Grid]:
        return [with_decoys(rng, rng.randint(4, 7), 0) for _ in range(count)]

    for line in LINES.values():
        misses = [near_miss(rng, rng.randint(4, 6), line) for _ in range(8)]
        yield case(f"random boards with a shared {line}", "attacks", misses + forced(4))
    yield case("random boards with one free cell a row", "blocked cells", forced(20))
    decoyed = [with_decoys(rng, rng.randint(5, 7), 4) for _ in range(15)]
    yield case("random dead ends", "going back", decoyed)
    mixed = [random_board(rng, rng.randint(3, 6), 0.4) for _ in range(20)]
    yield case("random small boards", "everything", mixed)
    roomy = [random_board(rng, size, 0.2) for size in (7, 8, 9) * 4]
    yield case("roomy boards", "large boards", [grids.blank_grid(SIDE, SIDE), *roomy])
    largest = [hopeless(rng, SIDE, 0.35) for _ in range(25)]
    largest += [with_decoys(rng, SIDE, 25) for _ in range(5)]
    yield case("thirty of the largest boards", "large boards", largest)


def probes(rng: random.Random) -> Iterator[str]:
    boards = [*grids.every_grid(1, 1, ".#"), *grids.every_grid(2, 2, "#.")]
    boards += [only(3, list(enumerate(way))) for way in itertools.product(range(3), repeat=3)]
    boards += [only(size, queens) for size in (4, 5, 6, 7) for queens in answers(size)]
    for size, line, _copy in itertools.product((4, 5, 6), LINES.values(), range(16)):
        boards.append(near_miss(rng, size, line))
    boards += [with_decoys(rng, size, 1 + n % 4) for size in (4, 5, 6) for n in range(32)]
    # Two answers and nothing else, for programs that do not stop at the first.
    for size in (4, 5, 6):
        boards.append(only(size, [cell for way in answers(size)[:2] for cell in way]))
    return map(write, sorted(boards, key=len))


def draw(part: str) -> str:
    [board] = read(part)
    queens = deepest(board)[0]
    if len(queens) == len(board):
        return grids.draw(grids.put(board, dict.fromkeys(queens, "Q")))
    return grids.draw(board, dict.fromkeys(forced_clash(board)[0], "[]"))


def forced_clash(board: Grid) -> tuple[list[Cell], str]:
    """Two cells that attack each other though each is the only free one in its row, if any."""
    forced = [(r, row.index(".")) for r, row in enumerate(board) if row.count(".") == 1]
    return next((([a, b], line) for a, b, line in clashes(forced)), ([], ""))


def explain(part: str) -> str:
    [board] = read(part)
    ways = deepest(board)
    filled = len(ways[0])
    if filled == len(board):
        if len(ways) == 1:
            return _("Q marks the only way to place the queens.")
        return _(
            "Q marks one of the {count} ways to place the queens. Any of them is right.",
            count=len(ways),
        )
    if line := forced_clash(board)[1]:
        return _(
            "Each cell marked [ ] is the only free one in its row, and they share a {line}.",
            line=_(line),
        )
    if "." not in board[filled]:
        return _("Row {row} needs a queen, but has no free cell.", row=filled + 1)
    return _(
        "However the rows above it are filled, every free cell of row {row} is attacked.",
        row=filled + 1,
    )
