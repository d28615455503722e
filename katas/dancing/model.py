"""The inputs of `dancing`: how to check, split, make, shrink and draw them."""

import random
from collections.abc import Iterator

from grader.kit import N_, _, grids
from grader.kit.lines import Lines, smaller_numbers, text_of

NAMES = {"R": N_("rook"), "B": N_("bishop"), "K": N_("king"), "N": N_("knight")}
LARGEST_DRAWN = 6


def read(text: str) -> list[tuple[int, str]]:
    lines = Lines(text)
    floors: list[tuple[int, str]] = []
    while not (floors and lines.finished):
        size, _space, piece = lines.line("`S P`").partition(" ")
        lines.require(piece in NAMES, _("P must be one of K, N, B and R"))
        floors.append((lines.number(size, "S", 1, 1000), piece))
        lines.require(len(floors) <= 1000, _("there may be at most 1,000 lines"))
    return floors


def validate(text: str) -> None:
    read(text)


def split(text: str) -> list[str]:
    return text.splitlines(keepends=True)


def join(parts: list[str]) -> str:
    return "".join(parts)


def shrink(part: str) -> list[str]:
    [(size, piece)] = read(part)
    return [text_of(f"{n} {piece}") for n in (*range(1, min(size, 7)), *smaller_numbers(size, 1))]


def generate(rng: random.Random) -> Iterator[dict[str, str]]:
    for piece, name in NAMES.items():
        line = f"{rng.randint(10, 999)} {piece}"
        yield {"name": f"a {name} on a random floor", "group": f"{name}s", "input": text_of(line)}
    for name, count, largest in (("small floors", 40, 6), ("a thousand lines", 1000, 1000)):
        lines = [f"{rng.randint(1, largest)} {rng.choice('RBKN')}" for _ in range(count)]
        yield {"name": f"random: {name}", "group": "many lines", "input": text_of(*lines)}


def probes(rng: random.Random) -> list[str]:
    sizes = [*range(1, 13), 25, 64, 99, 100, 999, 1000]
    return [text_of(f"{size} {piece}") for size in sizes for piece in NAMES]


def colouring(size: int, piece: str) -> list[list[str]]:
    def team(r: int, c: int) -> int:
        knight = (r + c) % 2 if size > 2 else 0
        return {"R": (r + c) % size, "B": r, "K": r % 2 * 2 + c % 2, "N": knight}[piece]

    return [["abcdef"[team(r, c)] for c in range(size)] for r in range(size)]


def draw(part: str) -> str:
    [(size, piece)] = read(part)
    return grids.draw(colouring(size, piece)) if size <= LARGEST_DRAWN else ""


def explain(part: str) -> str:
    [(size, piece)] = read(part)
    if size > LARGEST_DRAWN:
        return ""
    teams = len({team for row in colouring(size, piece) for team in row})
    if teams == 1:
        return _(
            "A {piece} cannot move on this floor, so one team, a, is enough.", piece=_(NAMES[piece])
        )
    return _(
        "Each letter is a team. No {piece}'s move joins two dancers of one team, and it "
        "cannot be done with fewer than {teams}.",
        piece=_(NAMES[piece]),
        teams=teams,
    )
