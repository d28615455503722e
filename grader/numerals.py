"""Numbers in an input or an output."""

import re
from typing import Any

NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
# One that is not the end of a name or of another number, with any exponent.
SEPARATE_NUMBER = re.compile(rf"(?<![\w.]){NUMBER.pattern}(?:[eE][-+]?\d{{1,3}})?")
# A whole word, in any spelling that a language's own reader takes, such as `+1.` or `.5e3`.
NUMBER_WORD = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
MOST_DIGITS = 200  # Arithmetic on more is slow.


def is_number(word: str) -> bool:
    return len(word) <= MOST_DIGITS and bool(NUMBER.fullmatch(word))


def is_finite_number(value: Any) -> bool:
    """Of a call's argument. True and False are no numbers."""
    return type(value) in (int, float) and abs(value) < 1e300
