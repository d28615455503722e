"""What the failing inputs share, and the passing ones lack."""

import math
from collections.abc import Iterator
from decimal import Decimal

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.inputs.carry_over import is_right_alone
from grader.explain.shape.constraints import is_number
from grader.explain.shape.properties import Property
from grader.result import Verdict

# The chance that the failures fall among the inputs with a property by luck must be under this.
LUCK = 1e-4
LEAST = 3  # Inputs on each side.
TRIED = "Of the inputs that were tried, your program"
ADVICE = "Work through the smallest such input by hand, line by line, and see where it goes astray."
# These cause so many mistakes that less evidence will do.
USUAL_CAUSES, USUAL_LUCK = ("empty", "large", "one", "zero"), 0.05
MAY_BE_INEXACT = ("empty", "large", "zero", "tie", "negative", "not-square", "multiple")
SAID_BETTER = (
    "unsteady",
    "constant",
    "echo",
    "missing-function",
    "endless-loop",
    "carry-over",
    "ties",
)


def explain(attempt: Attempt) -> Iterator[Finding]:
    shape = attempt.pool.shape
    if not (shape and _is_worth_asking(attempt) and attempt.variations):
        return
    failing: list[list[Property]] = []
    passing: list[list[Property]] = []
    for each in (*attempt.outcomes, *attempt.variations):
        if each.case.small and each.verdict != Verdict.SKIPPED:
            known = [*shape.properties(each.case.input), *_of_answer(each.case.answer.text())]
            (failing if each.failed else passing).append(known)
    # For each property of all the failing inputs, how many passing ones have it too.
    shared = {
        each: sum(each in others for others in passing)
        for each in failing[0]
        if all(each in others for others in failing)
    }
    if not shared:
        return
    (name, words), also = min(
        shared.items(), key=lambda each: (each[1], each[0][0] not in USUAL_CAUSES)
    )
    rivals = sum(each[0] == name and count == also for each, count in shared.items())
    if name in ("symbol", "word") and rivals > 1:  # They come together, so any may be the cause.
        return
    if name == "several" and attempt.pool.model.has("split"):  # The example finds the very part.
        return
    if name == "several" and all(each.failed for each in attempt.outcomes):
        return  # The lines may not be separate problems at all.
    # An input with next to nothing in it lacks most properties, and passes for its own reason.
    if not any(map(_is_trivial, failing)):
        passing = [each for each in passing if (name, words) in each or not _is_trivial(each)]
    if not _is_no_accident(name, len(failing), len(passing), also):
        return
    if also:
        message = f"{TRIED} only fails when {words}, though not on every such input."
        yield Finding(f"when-{name}", message, Kind.GUESS, "likely", advice=ADVICE)
    else:
        message = f"{TRIED} fails whenever {words}, and only then."
        yield Finding(f"when-{name}", message, advice=ADVICE)


def _is_worth_asking(attempt: Attempt) -> bool:
    if attempt.found(*SAID_BETTER) or attempt.names_a_trap or is_right_alone(attempt):
        return False
    if not any(each.output.strip() for each in attempt.outcomes) and attempt.found("no-output"):
        return False
    nothing_passes = len(attempt.failures) == len(attempt.outcomes)
    has_small_failure = any(each.case.small for each in attempt.failures)
    return has_small_failure and not (nothing_passes and attempt.findings)


def _is_trivial(known: list[Property]) -> bool:
    return any(name in ("empty", "one") for name, _ in known)


def _is_no_accident(name: str, failing: int, passing: int, also: int) -> bool:
    if passing - also < LEAST or (also and name not in MAY_BE_INEXACT):
        return False
    luck = math.comb(failing + also, also) / math.comb(failing + passing, failing)
    if name in USUAL_CAUSES and (name == "large" or not also) and luck < USUAL_LUCK:
        return True
    return failing >= max(LEAST, 2 * also) and luck < LUCK


def _of_answer(answer: str) -> Iterator[Property]:
    numbers = [Decimal(word) for word in answer.split() if is_number(word) and len(word) < 25]
    if numbers == [0]:
        yield "answer", "the right answer is 0"
    if any(number < 0 for number in numbers):
        yield "answer", "the right answer is negative"
    if any(number % 1 for number in numbers):
        yield "answer", "the right answer is not a whole number"
