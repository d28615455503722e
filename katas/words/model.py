import random
import re
from collections.abc import Iterator

from grader.kit import _

FUNCTIONS = ("count_vowels", "initials", "is_palindrome")


def validate(call: str) -> None:
    if not (quoted := re.fullmatch(r"""\w+\((["'])(.*)\1\)""", call.strip())):
        raise ValueError(_("it must be one call, with its text in quotes"))
    text = quoted[2]
    if len(text) > 100 or not re.fullmatch(r"([A-Za-z]+( [A-Za-z]+)*)?", text):
        raise ValueError(_("it must be up to 100 letters, with one space between words"))


def generate(rng: random.Random) -> Iterator[dict[str, str]]:
    def word() -> str:
        return "".join(rng.choices("aeiouAEbcdklmnstBKT", k=rng.randint(1, 9)))

    for number in (1, 2):
        half = word()
        texts = (
            " ".join(word() for _ in range(8)),
            " ".join(word() for _ in range(5)),
            half + ("xy" if number == 1 else "x") + half[::-1].swapcase(),
        )
        for function, text in zip(FUNCTIONS, texts, strict=True):
            group = function.replace("_", " ")  # Each language spells the function its own way.
            yield {"name": f"{group} {number}", "group": group, "call": f'{function}("{text}")'}
