"""The inputs of `knight`: how to check, split, make, shrink and draw them."""

import random
from collections.abc import Iterator

from grader.kit import N_, _, grids
from grader.kit.counted import CountedGrids
from grader.kit.grids import Cell, Grid

JUMPS = [(dr, dc) for dr in range(-2, 3) for dc in range(-2, 3) if abs(dr * dc) == 2]
SIDE = 40
LARGEST_DRAWN = 12

INPUT = CountedGrids(
    SIDE,
    ".#ST",
    rule=lambda board: all("".join(board).count(letter) == 1 for letter in "ST"),
    rule_in_words=N_("a board needs one S and one T"),
)
read, write, split, join = INPUT.read, INPUT.write, INPUT.split, INPUT.join
validate = read


def shrink(part: str) -> Iterator[str]:
    [board] = read(part)
    yield from map(write, grids.simpler(board))
    if len(way := route(board)) > 2:  # Bring either end one move nearer to the other.
        yield write(grids.put(board, {way[0]: ".", way[1]: "S"}))
        yield write(grids.put(board, {way[-1]: ".", way[-2]: "T"}))


def landings(board: Grid, cell: Cell) -> list[Cell]:
    ends = [(cell[0] + dr, cell[1] + dc) for dr, dc in JUMPS]
    height, width = len(board), len(board[0])
    return [(r, c) for r, c in ends if 0 <= r < height and 0 <= c < width and board[r][c] != "#"]


def routes(board: Grid) -> dict[Cell, list[Cell]]:
    """A shortest route from the start to each cell that can be reached, the nearest first."""
    queue = grids.cells(board, "S")
    found = {queue[0]: queue[:]}
    for cell in queue:
        for landing in landings(board, cell):
            if landing not in found:
                found[landing] = [*found[cell], landing]
                queue.append(landing)
    return found


def route(board: Grid) -> list[Cell]:
    return routes(board).get(grids.cells(board, "T")[0], [])


def random_board(rng: random.Random, least: int, most: int, blocked: float) -> Grid:
    height, width = rng.randint(least, most), rng.randint(least, most)
    board = grids.random_grid(rng, height, width, {"#": blocked, ".": 1 - blocked})
    return grids.scatter(rng, board, "ST")


def farthest(board: Grid) -> Grid:
    """The board with its target moved as many moves from the start as it can be."""
    start, *others = routes(board)
    [target] = grids.cells(board, "T")
    return grids.put(board, {target: ".", (others or [target])[-1]: "T", start: "S"})


def corridor(rng: random.Random, side: int, moves: int, dead_ends: int) -> Grid:
    """A board with only one route. It tells a wrong search from a wrong choice of route."""
    everywhere = grids.blank_grid(side, side)
    free = [rng.choice(grids.cells(everywhere))]

    def grow(ends: list[Cell]) -> None:
        options = [
            cell
            for end in ends
            for cell in landings(everywhere, end)
            if cell not in free and len(set(landings(everywhere, cell)) & set(free)) == 1
        ]
        free.extend(rng.sample(options, min(1, len(options))))

    for _move in range(moves):
        grow(free[-1:])
    way = free[:]
    for _dead_end in range(dead_ends):
        grow(way[:-1])
    symbols = {**dict.fromkeys(free, "."), way[0]: "S", way[-1]: "T"}
    return grids.put(grids.blank_grid(side, side, "#"), symbols)


def generate(rng: random.Random) -> Iterator[dict[str, str]]:
    def case(name: str, group: str, boards: list[Grid]) -> dict[str, str]:
        return {"name": name, "group": group, "input": write(*boards)}

    def some(count: int, least: int, most: int, blocked: float) -> list[Grid]:
        return [random_board(rng, least, most, blocked) for _ in range(count)]

    yield case("random single routes", "moves", [corridor(rng, 6, 6, 0) for _ in range(20)])
    yield case("random dead ends", "blocked cells", [corridor(rng, 6, 4, 4) for _ in range(20)])
    yield case("random crowded boards", "no route", some(30, 3, 6, 0.5))
    yield case("random open boards", "shortest", some(30, 4, 6, 0))
    yield case("random far targets", "shortest", [*map(farthest, some(20, 5, 8, 0.25))])
    yield case("a route of many moves", "large boards", [corridor(rng, SIDE, 200, 100)])
    corners = {(0, 0): "S", (SIDE - 1, SIDE - 1): "T"}
    largest = [grids.put(grids.blank_grid(SIDE, SIDE), corners), random_board(rng, SIDE, SIDE, 0.8)]
    largest += [farthest(random_board(rng, SIDE, SIDE, n / 50)) for n in range(28)]
    yield case("thirty of the largest boards", "large boards", largest)


def probes(rng: random.Random) -> Iterator[str]:
    boards = [
        grids.put(grids.blank_grid(5, 5, other), {(2, 2): "S", (2 + dr, 2 + dc): "T"})
        for other in "#."
        for dr, dc in JUMPS
    ]
    boards += [random_board(rng, 2, 4, 0.1) for _ in range(60)]
    boards += [corridor(rng, 5, 2 + n % 4, n % 3) for n in range(90)]
    boards += [random_board(rng, 4, 6, 0.2) for _ in range(120)]
    boards += [farthest(random_board(rng, 5, 7, 0.3)) for _ in range(45)]
    # Boards with no route come last, so that a crash on them spoils few batches.
    boards.sort(key=lambda board: (not route(board), len(board) * len(board[0])))
    return map(write, boards)


def is_drawn(board: Grid) -> bool:
    return max(len(board), len(board[0])) <= LARGEST_DRAWN


def draw(part: str) -> str:
    [board] = read(part)
    if not is_drawn(board):
        return ""
    way = route(board)
    picture = [list(row) for row in board]
    for (r, c), steps in routes(board).items():
        if board[r][c] == "." and (not way or len(steps) < len(way)):
            picture[r][c] = str(len(steps) - 1)
    return grids.draw(picture, dict.fromkeys(way, "[]"))


def explain(part: str) -> str:
    [board] = read(part)
    if not is_drawn(board):
        return ""
    moves = len(route(board)) - 1
    if moves == 1:
        return _("One jump takes the knight from S to T.")
    if moves > 1:
        return _(
            "Each number is the fewest moves to that cell. A shortest route is marked [ ], and "
            "reaches T on move {moves}.",
            moves=moves,
        )
    if len(routes(board)) == 1:
        return _("The knight has no move from S, so the answer is -1.")
    return _(
        "The knight can reach only the numbered cells. None is a move from T, so the answer is -1."
    )
