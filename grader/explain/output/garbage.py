"""What no program means to print: bytes that are not text, or a language's word for nothing."""

import functools
import re
from collections.abc import Iterator
from string import ascii_letters

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, by_rules
from grader.judge.verdicts import Outcome

# As an outcome's text shows them.
STRAY_BYTES = {
    "\0": "stray-byte/nul",
    "\\xff": "stray-byte/eof",
    "\b": "stray-byte/backspace",
    "\\x": "stray-byte",
}


def explain(attempt: Attempt) -> Iterator[Finding]:
    if attempt.of_calls:
        return
    shown = list(filter(_leaves_the_alphabet, attempt.wrong))
    if len(shown) * 3 > len(attempt.wrong):  # One character in 26 is an alphabet away by chance.
        yield Finding("past-the-alphabet", failure=shown[0], shows=_leaves_the_alphabet)
    yield from filter(None, (_stray_byte(attempt, byte) for byte in STRAY_BYTES))

    known = functools.partial(by_rules, "printed", attempt.guide.printed)
    small = (each.case for each in attempt.outcomes if each.case.small)
    if known("\n".join(case.input.text() + case.answer.text() for case in small)):
        return
    for failure in attempt.wrong:
        if found := known(failure.output):
            found = found._replace(failure=failure, shows=lambda other: bool(known(other.output)))
            yield found.with_detail("hides-traps", found.rule and found.rule.hides_traps)


def _leaves_the_alphabet(outcome: Outcome) -> bool:
    """Whether each wrong character is a whole number of alphabets away from the right letter."""
    printed = re.sub(r"\\x([89a-f][\da-f])", lambda byte: chr(int(byte[1], 16)), outcome.output)
    wanted, got = outcome.case.answer.text().strip(), printed.strip(" \n")
    wrong = [(a, b) for a, b in zip(wanted, got, strict=False) if a != b]
    return (
        len(wanted) == len(got)
        and any(b not in ascii_letters + outcome.case.input.text() for _, b in wrong)
        and all(a in ascii_letters and (ord(a) - ord(b)) % 26 == 0 for a, b in wrong)
    )


def _stray_byte(attempt: Attempt, byte: str) -> Finding | None:
    def shows(each: Outcome) -> bool:
        return byte in each.output and byte not in each.case.answer.text() + each.case.input.text()

    if not (shown := list(filter(shows, attempt.wrong))):
        return None
    objection = attempt.judge.objection
    mended = sum(not objection(o.case, o.output.replace(byte, "").encode()) for o in shown)
    if not mended and len(shown) * 3 < len(attempt.wrong):  # It is one wrong answer of many.
        return None
    complete = mended == len(attempt.failures)
    found = Finding(STRAY_BYTES[byte], complete=complete, failure=shown[0], shows=shows)
    return found.with_detail("rest-wrong-too", not mended)
