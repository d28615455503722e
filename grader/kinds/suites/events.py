"""What a framework's harness is asked, and what it reports.

The request is its standard input, which it reads to the end before any student's code runs:

    TOKEN
    `run`, or `list` if there is no program and it should list the tests with a stand-in
    one line for each test id, step id or test file to leave out

It reports on standard output, unbuffered. Each event is a line break, the token, a JSON object
with the fields of `Event`, and a line break. The token also restarts the time limit.
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from grader.text import decode

CANARY = "canary"  # A test whose id starts so is the harness's own, and must fail.
MOST_EVENTS, LONGEST_EVENT, LONGEST_TEXT = 40_000, 1 << 18, 1 << 13


class Request(NamedTuple):
    token: str
    left_out: Sequence[str] = ()
    mode: str = "run"
    only: str = ""  # For a command that `selects`: the name of the one test to run.

    def text(self) -> str:
        return "".join(f"{line}\n" for line in (self.token, self.mode, *self.left_out))


class Event(NamedTuple):
    """Its `event` is one of these.

    `start`     A test begins, with its own set-up. It has an `id` and a `name`.
    `end`       That test is over. It has the `id` and a `status`. If the `id` is other tests'
                `function`, it stands for those of them that could not be made.
    `step`      Other code begins that may crash or hang, such as a class's set-up. It has an `id`,
                which is left out of the next run if so. With no `id`, the step is over.
    `broken`    The test file `file` could not be loaded, for the reason in `message`. Its
                `status` is `uncompiled` if that is a compiler's error.
    `exit`      The program has ended the run itself, at `trace`.
    `defeated`  The program has defeated the tests. `message` is a key of `defeat.REASONS`.
    `done`      The framework has finished.
    """

    event: str
    id: str = ""  # One line, which is the same in every run and with every program.
    name: str = ""  # The case's name: its class or suite, and its own.
    function: str = ""  # For one of a parametrised test's runs, the id and name that they share.
    file: str = ""  # As in the suite's files.
    line: int = 1
    weight: float | None = None
    hidden: bool = False
    # `passed`, `failed` (an assertion), `error` (an exception), `flooded` (no room) or `skipped`.
    status: str = ""
    message: str = ""  # For an exception, in the form that the language prints an uncaught one.
    expected: str | None = None  # With `actual`, if the message does not say them.
    actual: str | None = None
    trace: str = ""  # Frames as `file:line`, the innermost first. Their source lines are quoted.
    score: float | None = None  # Partial credit, out of `weight`.
    seconds: float = 0
    always_equal: str = ""  # A class of the program's that the test compared, and that equals all.
    to_stranger: bool = False  # Whether it was compared with something that is not the program's.


_TYPES: dict[str, Any] = {**Event.__annotations__, "seconds": int | float}
_TYPES |= dict.fromkeys(("weight", "score"), int | float)


def read_events(stdout: bytes, token: str) -> Iterator[Event]:
    """A line that is cut short, too long or malformed is no event."""
    pattern = re.escape(token.encode()) + rb" ?(\{.*)"
    for _count, line in zip(range(MOST_EVENTS), re.finditer(pattern, stdout), strict=False):
        try:
            fields = json.loads(decode(line[1][:LONGEST_EVENT]), strict=False)
            yield Event(**{key: _clipped(v) for key, v in fields.items() if _fits(key, v)})
        except (ValueError, TypeError, RecursionError):
            continue


def printed_by_tests(stdout: bytes, token: str) -> bytes:
    """Without the events, and without what came before the first test began, if that is known."""
    event = rb"\n?" + re.escape(token.encode()) + rb".*\n?"
    starts = (each.end() for each in re.finditer(event, stdout) if b'"start"' in each[0])
    return re.sub(event, b"", stdout[next(starts, 0) :])


def _fits(key: str, value: object) -> bool:
    is_absurd = isinstance(value, int | float) and not abs(value) < 1e9
    return key in _TYPES and isinstance(value, _TYPES[key]) and not is_absurd


def _clipped(value: Any) -> Any:
    """JSON can also hold half of a surrogate pair, which no report could write."""
    return (
        decode(value[:LONGEST_TEXT].encode(errors="replace")) if isinstance(value, str) else value
    )
