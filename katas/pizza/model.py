import random
from collections.abc import Iterator

from grader.kit import _
from grader.kit.lines import Lines, smaller_numbers, text_of


def validate(text: str) -> None:
    lines, tries = Lines(text), 1
    while not 1 <= lines.numbers(guests=(-100, 100))[0] <= 50:
        tries += 1
    lines.require(tries <= 10, _("the user must manage within ten tries"))
    lines.numbers(slices=(1, 12))
    lines.end()


def probes(rng: random.Random) -> Iterator[str]:
    for guests, each in ((1, 1), (1, 8), (3, 3), (4, 4), (2, 2), (7, 1), (5, 5), (49, 2), (50, 3)):
        yield text_of(guests, each)
    for refused in ([0], [-1], [51], [100], [0, 0], [60, 70], [-3, 99, 0]):
        yield text_of(*refused, 3, 2)


def shrink(part: str) -> Iterator[str]:
    *refused, guests, each = map(int, part.split())
    for place in range(len(refused)):
        yield text_of(*refused[:place], *refused[place + 1 :], guests, each)
    for fewer in smaller_numbers(guests, 1):
        yield text_of(*refused, fewer, each)
    for fewer in smaller_numbers(each, 1):
        yield text_of(*refused, guests, fewer)


def explain(part: str) -> str:
    *refused, guests, each = map(int, part.split())
    needed = _(
        "The slices needed are {guests} x {each} = {slices}, and a pizza has 8.",
        guests=guests,
        each=each,
        slices=guests * each,
    )
    if not refused:
        return needed
    typed = _(
        "The user tries {refused} and then {guests}.",
        refused=", ".join(map(str, refused)),
        guests=guests,
    )
    return f"{typed} {needed}"


def generate(rng: random.Random) -> Iterator[dict[str, str]]:
    for number, tries in enumerate((0, 0, 0, 1, 4, 9), 1):
        refused = [rng.choice([rng.randint(-100, 0), rng.randint(51, 100)]) for _ in range(tries)]
        yield {
            "name": f"party {number}",
            "group": "asking again" if refused else "sharing",
            "input": text_of(*refused, rng.randint(1, 50), rng.randint(1, 12)),
        }
