"""What a compiler's first error is, and where its cause usually lies."""

import re
from typing import NamedTuple

from grader.messages import N_, _
from grader.result import Result

# As compilers give a place: `main.c:3:1: error`, `Main.cs(3,1)` and `"main.py", line 3`.
PLACE = re.compile(r'(?m)^(?:\s*File ")?([^:"(\n]+\.\w+)(?::|\(|", (?:cell \d+, )?line )(\d+)(.*)')
CELL = re.compile(r'", cell (\d+), line')
# By the words that compilers print. The first that matches is told, and other errors speak for
# themselves.
ADVICE = {
    r"end of (file|input)|\bEOF\b|never closed|\}'? expected": N_(
        "A bracket is opened and never closed, perhaps far above. Find the partner of each one."
    ),
    r"expected an indented block": N_(
        "The lines that belong under a `:` must start further right."
    ),
    r"indent|TabError": N_(
        "Count the spaces at the start of that line and of those above it. The lines of one "
        "block must start exactly alike."
    ),
    r"missing return|not all code paths|lacks ending return": N_(
        "The function can get to its end without a `return`. It needs one whichever way its "
        "`if`s and loops go."
    ),
    r"cannot find (symbol|name)|undeclared|not declared|does not exist in": N_(
        "Check that name's spelling and capitals, that it is declared where this line can see "
        "it, and that a call has its `()`."
    ),
    r"expected .* before|invalid syntax|unexpected (token|identifier)": N_(
        "If that line looks right, look at the end of the line before it."
    ),
}


class CompilerError(NamedTuple):
    file: str
    line: int
    message: str
    cell: int | None = None


def first_error(result: Result) -> CompilerError | None:
    return first_error_in(result.compiler_output)


def first_error_in(output: str) -> CompilerError | None:
    places = [each for each in PLACE.finditer(output) if "warning" not in each[3]]
    if not places:
        return None
    place = next((each for each in places if "error" in each[3]), places[0])
    # Some compilers say what is wrong only after quoting the line.
    below = re.search(r"(?m)^\w*Error\b.*", output[place.end() :])
    words = re.sub(r"^[\d:,) ]*(error:? +)?", "", place[3]) or (below[0] if below else "")
    cell = int(found[1]) if (found := CELL.search(place[0])) else None
    return CompilerError(place[1], int(place[2]), words or _("It does not compile."), cell)


def complaint(result: Result) -> str:
    error = first_error(result)
    return error.message if error else result.compiler_output


def advice(result: Result) -> str:
    words = complaint(result)
    return next((_(said) for sign, said in ADVICE.items() if re.search(sign, words, re.I)), "")
