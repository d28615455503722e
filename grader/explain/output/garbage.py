"""What no program means to print: bytes that are not text, or a language's word for nothing."""

import re
from collections.abc import Iterator
from string import ascii_letters

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.runtime.sanitizers import cause_in
from grader.judge.verdicts import Outcome

STRAY = {
    "\0": "an invisible NUL character, the character whose code is 0. It may be the 0 that ends "
    "a string, a place in an array that was never filled, or a number printed as a character.",
    "\\xff": "the byte \\xff, which is EOF printed as if it were a character. Check for the end of "
    "the input before you store or print what you read.",
    "\b": "an invisible backspace character. It only hides on a screen what you printed before "
    "it, and both count. Leave out what should not be there, instead of rubbing it out.",
    "\\x": "bytes that are not text. Either it prints a character that was never set, "
    "or arithmetic on a character has taken it far beyond the letters.",
}
PAST_THE_ALPHABET = (
    "Your output has signs where the answer has letters. They are what lies beyond either end of "
    "the alphabet, so check what your arithmetic on a letter does once it passes `z` or `a`."
)
ADVICE = "Find the print that it comes from, and follow that value back to where it was set."


def explain(attempt: Attempt) -> Iterator[Finding]:
    if attempt.of_calls or attempt.found("no-output", "echo"):
        return
    shown = list(filter(_leaves_the_alphabet, attempt.wrong))
    if len(shown) * 3 > len(attempt.wrong):  # One character in 26 is an alphabet away by chance.
        told = Finding("past-the-alphabet", PAST_THE_ALPHABET, Kind.CAUSE, advice=ADVICE)
        yield told._replace(failure=shown[0], shows=_leaves_the_alphabet)
        return
    for byte in () if attempt.found("unsteady") else STRAY:  # Unset memory holds any byte.
        if found := _stray_byte(attempt, byte):
            yield found
            return
    small = (each.case for each in attempt.outcomes if each.case.small)
    if cause_in("\n".join(c.input.text() + c.answer.text() for c in small), attempt.guide.printed):
        return
    for failure in attempt.wrong:
        if found := cause_in(failure.output, attempt.guide.printed):
            found = found._replace(kind=Kind.CAUSE, advice=ADVICE, failure=failure)
            yield found._replace(shows=lambda o: bool(cause_in(o.output, attempt.guide.printed)))
            return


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
    # If the rest is wrong too, a line that a checked build names says more.
    kind = Kind.CAUSE if mended else Kind.SYMPTOM
    found = Finding("stray-byte", f"Your output has {STRAY[byte]}", kind, advice=ADVICE)
    return found._replace(failure=shown[0], shows=shows, complete=mended == len(attempt.failures))
