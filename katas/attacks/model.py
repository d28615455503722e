"""The inputs of `attacks`: how to check, split, make, shrink and draw them."""

import itertools
import random
from collections.abc import Iterator

from grader.kit import N_, _, grids, ngettext
from grader.kit.counted import CountedGrids
from grader.kit.grids import Cell, Grid

NAMES = {"R": N_("rook"), "B": N_("bishop"), "Q": N_("queen"), "N": N_("knight"), "K": N_("king")}
PIECES = "".join(NAMES)
DIRECTIONS = [(dr, dc) for dr in (0, 1, -1) for dc in (1, 0, -1) if dr or dc]

INPUT = CountedGrids(
    12,
    "." + PIECES,
    rule=lambda board: len(grids.cells(board, PIECES)) <= 40,
    rule_in_words=N_("a board holds at most 40 pieces"),
)
read, write, split, join = INPUT.read, INPUT.write, INPUT.split, INPUT.join
validate = read


def shrink(part: str) -> Iterator[str]:
    return map(write, grids.simpler(read(part)[0]))


def random_board(rng: random.Random, side: int, most: int, kinds: str = PIECES) -> Grid:
    board = grids.blank_grid(rng.randint(1 + side // 3, side), rng.randint(1 + side // 3, side))
    return grids.scatter(rng, board, rng.choices(kinds, k=rng.randint(2, most)))


def board_around(pieces: dict[Cell, str]) -> Grid:
    """The smallest board that holds the pieces, whose cells may be negative."""
    rows, columns = [r for r, _ in pieces], [c for _, c in pieces]
    board = grids.blank_grid(max(rows) - min(rows) + 1, max(columns) - min(columns) + 1)
    return grids.put(board, {(r - min(rows), c - min(columns)): k for (r, c), k in pieces.items()})


def pairs(kinds: str, reach: int) -> list[Grid]:
    """Each piece with a target on each cell near it. Mostly the target cannot answer."""
    offsets = [(r, c) for r in range(-reach, reach + 1) for c in range(-reach, reach + 1) if r or c]
    offsets.sort(key=lambda offset: abs(offset[0]) + abs(offset[1]))
    return [
        board_around({(0, 0): kind, (r, c): "B" if abs(r * c) == 2 or kind == "N" else "N"})
        for r, c in offsets
        for kind in kinds
    ]


def blocked(kinds: str) -> list[Grid]:
    """Each sliding piece, in each of its directions, with a knight before its target."""
    return [
        board_around({(0, 0): kind, (near * dr, near * dc): "N", (far * dr, far * dc): "N"})
        for near, far in ((1, 2), (2, 3), (1, 3), (2, 4))
        for kind in kinds
        for dr, dc in DIRECTIONS
        if kind != ("R" if dr and dc else "B")
    ]


def generate(rng: random.Random) -> Iterator[dict[str, str]]:
    def case(name: str, group: str, boards: list[Grid]) -> dict[str, str]:
        return {"name": name, "group": group, "input": write(*boards)}

    def some(side: int, most: int, kinds: str = PIECES) -> list[Grid]:
        return [random_board(rng, side, most, kinds) for _ in range(30)]

    yield case("random pairs of rooks", "lines", some(4, 2, "R"))
    yield case("random pairs of bishops", "diagonals", some(4, 2, "B"))
    yield case("random knights", "jumps", some(5, 4, "N"))
    yield case("random kings", "jumps", some(4, 4, "K"))
    for kind, (first, last) in {"R": (0, 16), "B": (0, 16), "Q": (2, 32)}.items():
        boards = blocked(kind)[first:last]
        yield case(
            f"{NAMES[kind]}s blocked in every direction",
            "blocking",
            rng.sample(boards, len(boards)),
        )
    for number in (1, 2):
        yield case(f"random small boards {number}", "everything", some(5, 5))
    yield case("random large boards", "everything", some(12, 12))
    full = [
        grids.scatter(rng, grids.blank_grid(12, 12), rng.choices("RBQNNKKK", k=40))
        for _ in range(30)
    ]
    yield case("thirty of the largest boards", "everything", full)


def probes(rng: random.Random) -> Iterator[str]:
    alone = [[kind] for kind in "." + PIECES]
    boards = [*alone, *pairs(PIECES, 2), *blocked("RBQ"), *pairs("NQ", 3)]
    for kind, (dr, dc), far in itertools.product("RBQ", DIRECTIONS, (3, 11)):
        boards.append(board_around({(0, 0): kind, (far * dr, far * dc): "K"}))
    for side, most, count in ((4, 3, 90), (5, 5, 90), (8, 7, 30)):
        boards += [random_board(rng, side, most) for _ in range(count)]
    return map(write, boards)


def path(board: Grid, start: Cell, end: Cell) -> list[Cell] | None:
    """The pieces in the way, if the piece at `start` could attack `end` on an empty board."""
    kind, dr, dc = board[start[0]][start[1]], end[0] - start[0], end[1] - start[1]
    distance = max(abs(dr), abs(dc))
    straight, diagonal = dr * dc == 0, abs(dr) == abs(dc)
    reaches = {"R": straight, "B": diagonal, "Q": straight or diagonal}
    if start == end or not {**reaches, "N": abs(dr * dc) == 2, "K": distance == 1}[kind]:
        return None
    steps = range(1, distance) if kind in reaches else []
    between = [(start[0] + dr // distance * n, start[1] + dc // distance * n) for n in steps]
    return [(r, c) for r, c in between if board[r][c] != "."]


def safe_pieces(board: Grid) -> list[Cell]:
    pieces = grids.cells(board, PIECES)
    return [end for end in pieces if all(path(board, start, end) != [] for start in pieces)]


def draw(part: str) -> str:
    [board] = read(part)
    return grids.draw(board, dict.fromkeys(safe_pieces(board), "[]"))


def explain(part: str) -> str:
    [board] = read(part)
    pieces, safe = grids.cells(board, PIECES), safe_pieces(board)

    def name(cell: Cell) -> str:
        kind = board[cell[0]][cell[1]]
        if len(grids.cells(board, kind)) == 1:
            return _(NAMES[kind])
        return _("{piece} in {place}", piece=_(NAMES[kind]), place=grids.place(cell))

    if not pieces:
        return _("The board is empty.")
    facts = []
    for start, end in itertools.permutations(pieces, 2):
        in_the_way, attacker = path(board, start, end), name(start)
        if in_the_way == []:
            facts.append(
                _("The {attacker} attacks the {target}.", attacker=attacker, target=name(end))
            )
        elif in_the_way and end in safe:
            blocker = name(in_the_way[0])
            facts.insert(
                0, _("The {blocker} blocks the {attacker}.", blocker=blocker, attacker=attacker)
            )
    story = " ".join(list(dict.fromkeys(facts))[:3]) or _("No piece attacks another.")
    count = ngettext(
        "{count} piece is safe, marked [ ].", "{count} pieces are safe, marked [ ].", len(safe)
    )
    return " ".join([story, count if safe else _("No piece is safe.")])
