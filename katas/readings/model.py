import ast
import random
from collections.abc import Iterator

from grader.kit import _


def validate(call: str) -> None:
    try:
        readings, *limit = ast.literal_eval(f"[{call.strip().partition('(')[2][:-1]}]")
    except (SyntaxError, TypeError, ValueError):
        raise ValueError(_("it must be one call, with its values written out")) from None
    if not isinstance(readings, list):
        raise ValueError(_("the readings must be a list, in square brackets"))
    if not 1 <= len(readings) <= 100:
        raise ValueError(_("a list must have from 1 to 100 readings"))
    if not all(type(number) is int and -60 <= number <= 60 for number in readings + limit):
        raise ValueError(_("readings and the limit must be whole numbers from -60 to 60"))


def generate(rng: random.Random) -> Iterator[dict[str, str]]:
    for function in ("warmest", "average", "count_above", "changes"):
        for days in (7, 100):
            readings = [rng.randint(-30, 40) for _ in range(days)]
            limit = f", {rng.choice(readings)}" if function == "count_above" else ""
            call = f"{function}({readings}{limit})"
            group = function.replace("_", " ")  # Each language spells the function its own way.
            yield {"name": f"{group} of {days} days", "group": group, "call": call}
