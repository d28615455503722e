import random
import re
from collections.abc import Iterator

GROUPS = ("count_vowels", "initials", "is_palindrome")


def validate(call: str) -> None:
    text = call.partition("(")[2].strip()[1:-2]
    if len(text) > 100 or not re.fullmatch(r"([A-Za-z]+( [A-Za-z]+)*)?", text):
        raise ValueError("it must be up to 100 letters, with one space between words")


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
        for function, text in zip(GROUPS, texts, strict=True):
            yield {
                "name": f"{function} {number}",
                "group": function,
                "call": f'{function}("{text}")',
            }
