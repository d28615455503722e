import ast
import random
from collections.abc import Iterator


def validate(call: str) -> None:
    readings, *limit = ast.literal_eval(f"[{call.strip().partition('(')[2][:-1]}]")
    if not 1 <= len(readings) <= 100:
        raise ValueError("a list must have from 1 to 100 readings")
    if not all(type(number) is int and -60 <= number <= 60 for number in readings + limit):
        raise ValueError("readings and the limit must be whole numbers from -60 to 60")


def generate(rng: random.Random) -> Iterator[dict[str, str]]:
    for function in ("warmest", "average", "count_above", "changes"):
        for days in (7, 100):
            readings = [rng.randint(-30, 40) for _ in range(days)]
            limit = f", {rng.choice(readings)}" if function == "count_above" else ""
            call = f"{function}({readings}{limit})"
            yield {"name": f"{function} of {days} days", "group": function, "call": call}
