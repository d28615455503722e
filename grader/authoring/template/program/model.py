"""What the grader knows about this kata's inputs. Every function is optional."""

import random
from collections.abc import Iterator

from grader.kit.lines import Lines, text_of


def read(text: str) -> list[int]:
    lines = Lines(text)
    words = lines.line("the temperatures").split(" ")
    lines.require(len(words) <= 100, "there may be at most 100 days")
    lines.end()
    return [lines.number(word, "a temperature", -50, 50) for word in words]


def write(temperatures: list[int]) -> str:
    return text_of(" ".join(map(str, temperatures)))


def validate(text: str) -> None:
    """Raise ValueError for a mistyped input, so that no student loses a mark for it."""
    read(text)


def generate(rng: random.Random) -> Iterator[dict[str, str]]:
    """Cases for the `generate` command."""
    for days in (5, 20, 100):
        temperatures = [rng.randint(-50, 50) for _ in range(days)]
        yield {"name": f"{days} random days", "group": "basics", "input": write(temperatures)}


def probes(rng: random.Random) -> Iterator[str]:
    """Small unscored inputs, simplest first, on which mistakes are told apart."""
    for days in (1, 2, 3, 4):
        for _ in range(6):
            yield write([rng.randint(-9, 9) for _ in range(days)])


def shrink(part: str) -> Iterator[str]:
    """Simpler inputs, for finding the smallest that fails. Invalid ones are dropped."""
    days = read(part)
    for index in range(len(days)):
        yield write(days[:index] + days[index + 1 :])


def explain(part: str) -> str:
    """A sentence to go with a failing input. A `draw` function would add a picture."""
    days = read(part)
    return f"Day {days.index(max(days)) + 1} is the warmest."
