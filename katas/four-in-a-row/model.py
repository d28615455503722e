"""The inputs of `four-in-a-row`: how to check, split, make, shrink and draw them."""

import itertools
import random
from collections.abc import Iterator

from grader.kit import N_, _, grids
from grader.kit.counted import CountedGrids
from grader.kit.grids import Cell, Grid

LARGEST = 12
DIRECTIONS = {
    (0, 1): N_("{player} has {length} in a row, going right from {place}."),
    (1, 0): N_("{player} has {length} in a row, going down from {place}."),
    (1, 1): N_("{player} has {length} in a row, going down-right from {place}."),
    (1, -1): N_("{player} has {length} in a row, going down-left from {place}."),
}
STRAIGHT, DIAGONAL = list(DIRECTIONS)[:2], list(DIRECTIONS)[2:]
OTHER_PLAYER = str.maketrans("XO", "OX")
Margins = tuple[int, ...]  # Empty rows or columns above, below, to the left and to the right.
NO_MARGIN, ALL_ROUND = (0, 0, 0, 0), (1, 1, 1, 1)
BY_ONE_EDGE = [(0, 1, 1, 1), (1, 0, 1, 1), (1, 1, 0, 1), (1, 1, 1, 0)]

INPUT = CountedGrids(LARGEST, ".XO")
read, write, split, join = INPUT.read, INPUT.write, INPUT.split, INPUT.join
validate = read


def shrink(part: str) -> Iterator[str]:
    return map(write, grids.simpler(read(part)[0]))


def line_board(pattern: str, direction: Cell, margins: Margins = ALL_ROUND) -> Grid:
    """A board that holds only this pattern."""
    (dr, dc), (above, below, left, right), steps = direction, margins, len(pattern) - 1
    board = grids.blank_grid(above + steps * dr + 1 + below, left + steps * abs(dc) + 1 + right)
    first = left + (steps if dc < 0 else 0)
    return grids.put(board, {(above + k * dr, first + k * dc): s for k, s in enumerate(pattern)})


def wrapped_boards() -> Iterator[Grid]:
    """Lines that are whole only if the edges are glued together, or the rows joined end to end."""
    for (dr, dc), (r, c) in itertools.product(DIRECTIONS, [(3, 1), (1, 3), (4, 4), (0, 0)]):
        cells = [((r + k * dr) % 5, (c + k * dc) % 5) for k in range(4)]
        yield grids.put(grids.blank_grid(5, 5), dict.fromkeys(cells, "X"))
    for board in ["..XX", "XX.."], ["...X", "XXX."], [".XXX", "X..."]:
        yield board
        yield ["".join(column) for column in zip(*board, strict=True)]


def two_lines(rng: random.Random, players: str) -> Grid:
    board = grids.blank_grid(rng.randint(6, 7), rng.randint(6, 7))
    for player in players:
        free = [line for line in runs(board, ".") if len(line) >= 4]
        board = grids.put(board, dict.fromkeys(rng.choice(free)[:4], player))
    return board


def random_board(rng: random.Random, least: int, most: int, empty: float) -> Grid:
    height, width = rng.randint(least, most), rng.randint(least, most)
    return grids.random_grid(rng, height, width, {".": empty, "X": 1, "O": 1})


def either_player(rng: random.Random, board: Grid) -> Grid:
    return rng.choice([board, [row.translate(OTHER_PLAYER) for row in board]])


def generate(rng: random.Random) -> Iterator[dict[str, str]]:
    def case(name: str, group: str, boards: list[Grid]) -> dict[str, str]:
        boards = [either_player(rng, board) for board in rng.sample(boards, len(boards))]
        return {"name": name, "group": group, "input": write(*boards)}

    def lines(patterns: str, directions: list[Cell], margins: list[Margins]) -> list[Grid]:
        return [
            line_board(*how) for how in itertools.product(patterns.split(), directions, margins)
        ]

    every = list(DIRECTIONS)
    for group, directions in ("straight", STRAIGHT), ("diagonals", DIAGONAL):
        boards = lines("XXX XXXX XXXXX XXXXXXX OXXXXO", directions, [ALL_ROUND])
        yield case(f"{group}: short and long lines", group, boards)
    yield case("lines that touch one edge", "edges", lines("XXXX", every, [*BY_ONE_EDGE]))
    yield case("lines do not wrap round", "edges", list(wrapped_boards()))
    yield case("broken lines", "near misses", lines("XX.XX XXXOX XX.XXXX", every, [ALL_ROUND]))
    pairs = [two_lines(rng, players) for players in ("XO", "XO", "XX") * 6]
    yield case("two lines on a board", "everything", pairs)
    yield case(
        "random small boards", "everything", [random_board(rng, 4, 6, 0.3) for _ in range(30)]
    )
    largest = [random_board(rng, LARGEST, LARGEST, rng.uniform(0, 5)) for _ in range(30)]
    yield case("thirty of the largest boards", "everything", largest)


def probes(rng: random.Random) -> Iterator[str]:
    boards = [["."], ["X"], ["...."], ["XXOO"]]
    for margins in NO_MARGIN, ALL_ROUND:
        for pattern in "XXXX", "OOOO", "XXX", "XXX.", "XXXO", "XXXXX", "XXXXXX":
            boards += [line_board(pattern, direction, margins) for direction in DIRECTIONS]
    for direction in DIRECTIONS:
        patterns = ["XX.XX", "X.XXX", "XXX.X", "XXOXX", "XOXXX", "XXXOX", "XXXXXXX", "OXXXXO"]
        lines = [line_board(pattern, direction) for pattern in patterns]
        margins_tried = [*BY_ONE_EDGE * 2, (2, 2, 2, 2), (1, 2, 5, 1), (5, 1, 1, 2), (2, 3, 3, 2)]
        lines += [line_board("XXXX", direction, margins) for margins in margins_tried]
        boards += [either_player(rng, board) for board in lines]
    boards += [["XXXX", "OOOO"], ["OOOO", "XXXX"], *wrapped_boards()]
    boards += [two_lines(rng, players) for players in ("XO", "OX", "XX", "XO", "OX", "OO") * 5]
    boards += [random_board(rng, 4, 6, empty) for empty in (0, 0.5, 1.5) for _ in range(25)]
    return map(write, boards)


def runs(board: Grid, symbol: str) -> list[list[Cell]]:
    """From each cell with the symbol, in each direction, the cells for as long as it lasts."""
    cells = grids.cells(board, symbol)
    has_symbol = set(cells).__contains__
    rays = (
        ((r + k * dr, c + k * dc) for k in itertools.count())
        for r, c in cells
        for dr, dc in DIRECTIONS
    )
    return [list(itertools.takewhile(has_symbol, ray)) for ray in rays]


def longest(board: Grid, player: str) -> list[Cell]:
    return max(runs(board, player), key=len, default=[])


def draw(part: str) -> str:
    [board] = read(part)
    lines = [longest(board, player) for player in "XO"]
    return grids.draw(board, {cell: "[]" for line in lines if len(line) >= 4 for cell in line})


def explain(part: str) -> str:
    [board] = read(part)
    facts = []
    for player in "XO":
        line = longest(board, player)
        if len(line) >= 4:
            sentence = DIRECTIONS[line[1][0] - line[0][0], line[1][1] - line[0][1]]
            facts.append(_(sentence, player=player, length=len(line), place=grids.place(line[0])))
        elif line:
            facts.append(
                _(
                    "The longest unbroken line of {player} has only {length}.",
                    player=player,
                    length=len(line),
                )
            )
    return " ".join(facts) or _("The board is empty.")
