"""The inputs of `survivor`: how to check, split, make, shrink and draw them."""

import itertools
import random
from collections.abc import Iterator

from grader.kit import _, grids
from grader.kit.grids import Cell, Grid
from grader.kit.lines import Lines, text_of

Game = tuple[Grid, str]  # A grid, and the tribe to move.


def read(text: str) -> list[Game]:
    lines = Lines(text)
    games: list[Game] = []
    while not games or lines.peek() != "-1":
        [size] = lines.numbers(N=(1, 60))
        grid = lines.grid(size, size, "*kd")
        lines.require("*" in "".join(grid), _("every grid must have a free cell"))
        games.append((grid, lines.choice("k", "d")))
    lines.choice("-1")
    lines.require(len(games) <= 10, _("there may be at most 10 grids"))
    lines.require(
        sum(len(grid) > 20 for grid, _tribe in games) <= 3, _("at most 3 grids may exceed 20")
    )
    lines.end()
    return games


def write(*games: Game) -> str:
    return "".join(text_of(len(grid), *grid, tribe) for grid, tribe in games) + "-1\n"


def validate(text: str) -> None:
    read(text)


def split(text: str) -> list[str]:
    return [write(game) for game in read(text)]


def join(parts: list[str]) -> str:
    return "".join(part.removesuffix("-1\n") for part in parts) + "-1\n"


def shrink(part: str) -> list[str]:
    [(grid, tribe)] = read(part)
    return [write((smaller, tribe)) for smaller in grids.simpler(grid, "*", square=True)]


def square(corner: Cell, down: int, across: int) -> list[Cell]:
    r, c = corner
    return [
        (r, c),
        (r + down, c + across),
        (r + down + across, c + across - down),
        (r + across, c - down),
    ]


def planted(
    rng: random.Random, side: Cell, corners: str = "uuu*", room: int = 0, crowd: int = 0
) -> Game:
    """A grid with one square in it, whose corners are ours (u), theirs (t) or free."""
    down, across = side
    size = down + across + 1 + room
    tribe, other = rng.sample("kd", 2)
    grid = grids.scatter(rng, grids.blank_grid(size, size, "*"), rng.choices("kd", k=crowd))
    cells = square((rng.randint(0, room), down + rng.randint(0, room)), down, across)
    symbols = rng.sample(corners.replace("u", tribe).replace("t", other), 4)
    grid = grids.put(grid, dict(zip(cells, symbols, strict=True)))
    return (grid, tribe) if "*" in "".join(grid) else planted(rng, side, corners, room + 1, crowd)


def wrapped(rng: random.Random, size: int) -> Game:
    """Three students who make a square only if the top or left edge wraps round."""
    while True:
        start = rng.randrange(size), rng.randrange(size)
        cells = square(start, rng.randint(-2, 2), rng.choice([-2, -1, 1, 2]))
        inside = {(r % size, c % size) for r, c in cells}
        if min(map(min, cells)) < 0 and max(map(max, cells)) < size and len(inside) == 4:
            tribe = rng.choice("kd")
            students = dict.fromkeys(rng.sample(sorted(inside), 3), tribe)
            return grids.put(grids.blank_grid(size, size, "*"), students), tribe


def crowded(rng: random.Random, size: int, free: float = 3) -> Game:
    grid = grids.random_grid(rng, size, size, {"*": free, "k": 1, "d": 1})
    return grids.put(grid, {(rng.randrange(size), rng.randrange(size)): "*"}), rng.choice("kd")


def generate(rng: random.Random) -> Iterator[dict[str, object]]:
    def case(name: str, group: str, games: list[Game]) -> dict[str, object]:
        return {"name": name, "group": group, "input": write(*games), "large": group == "speed"}

    tilts = [(1, 2), (2, 1), (1, 3), (3, 1), (2, 3), (3, 2), (1, 4), (3, 4), (1, 5), (2, 5)]
    yield case(
        "random upright", "upright", [planted(rng, (0, n % 5 + 1), room=2) for n in range(10)]
    )
    yield case(
        "random diamonds", "tilted", [planted(rng, (n % 3 + 1,) * 2, room=1) for n in range(9)]
    )
    yield case("random angles", "tilted", [planted(rng, side, room=1) for side in tilts])
    yield case("random near the edges", "rules", [wrapped(rng, 3 + n % 3) for n in range(10)])
    for number in (1, 2):
        yield case(
            f"random crowds {number}", "many grids", [crowded(rng, n) for n in (3, 4, 5, 6, 7) * 2]
        )
    yield case("ten grids of 20", "speed", [crowded(rng, 20) for _ in range(10)])
    yield case("three thin grids of 60", "speed", [crowded(rng, 60, free=20) for _ in range(3)])
    yield case("three crowded grids of 60", "speed", [crowded(rng, 60, free=1) for _ in range(3)])
    # So many students and so few squares that nothing can be skipped for long.
    middle = grids.put(grids.blank_grid(60, 60, "k"), {(rng.randint(28, 31), 30): "*"})
    halves = ["k" * 30 + "d" * 29 + "*"] * 60
    stripes = ["k" * 60, "d" * 60, "*" * 60] * 20
    yield case("three hard grids of 60", "speed", [(middle, "k"), (halves, "k"), (stripes, "d")])


def probes(rng: random.Random) -> Iterator[str]:
    games: list[Game] = [
        (["*"], "k"),
        (["k*", "**"], "k"),
        (["d*", "*d"], "d"),
        (["**", "*k"], "d"),
    ]
    sides = [(0, 1), (0, 2), (1, 1), (1, 2), (2, 1), (0, 3), (2, 2)]
    for room, side in itertools.product((0, 1), sides):
        kinds = ("uuu*",) * 4 + ("uuut", "uuut", "uuuu", "ttt*", "uut*", "utt*", "uu**")
        games += [planted(rng, side, corners, room) for corners in kinds]
    games += [wrapped(rng, 3 + n // 25) for n in range(70)]
    games += [planted(rng, (down, across)) for down in range(1, 5) for across in range(3, 8)]
    games += [planted(rng, rng.choice(sides), room=1, crowd=6) for _ in range(30)]
    games += [crowded(rng, 3 + n // 15) for n in range(50)]
    return map(write, games)


def best_square(grid: Grid, tribe: str) -> list[Cell]:
    """Its corners, with the new student's last. Empty if there is none."""
    ours, free = set(grids.cells(grid, tribe)), set(grids.cells(grid, "*"))
    squares = (
        square(a, b[0] - a[0], b[1] - a[1]) for a, b in itertools.permutations(sorted(ours), 2)
    )
    return max((s for s in squares if s[2] in ours and s[3] in free), key=area, default=[])


def area(corners: list[Cell]) -> int:
    return (corners[0][0] - corners[1][0]) ** 2 + (corners[0][1] - corners[1][1]) ** 2


def draw(part: str) -> str:
    [(grid, tribe)] = read(part)
    corners = best_square(grid, tribe)
    marks = dict(zip(corners, ("[]", "[]", "[]", "()"), strict=False))
    return grids.draw(grid, marks) if len(grid) <= 16 else ""


def explain(part: str) -> str:
    [(grid, tribe)] = read(part)
    if not (corners := best_square(grid, tribe)):
        return _(
            "Tribe {tribe} moves. No free cell makes a square with three of its students.",
            tribe=tribe,
        )
    down, across = (abs(corners[0][axis] - corners[1][axis]) for axis in (0, 1))
    return _(
        "Tribe {tribe} moves. A new student ( ) in {place} makes a square with the three marked "
        "[ ]. A side spans {down} down and {across} across, so the area is "
        "{down} x {down} + {across} x {across} = {area}.",
        tribe=tribe,
        place=grids.place(corners[3]),
        down=down,
        across=across,
        area=area(corners),
    )
