"""What the failing inputs share, and the passing ones lack."""

import math
from collections.abc import Iterator
from decimal import Decimal

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.shape.habits import is_number
from grader.explain.shape.properties import Property

# The chance that the failures fall among the inputs with a property by luck must be under this.
LUCK = 1e-4
LEAST = 3  # Inputs on each side.
ADVICE = "Work through the smallest such input by hand, line by line, and see where it goes astray."
# These cause so many mistakes that less evidence will do.
USUAL_CAUSES, USUAL_LUCK = ("empty", "large", "one", "zero"), 0.05
MAY_BE_INEXACT = ("empty", "large", "zero", "tie", "negative", "not-square")
SAID_BETTER = ("unsteady", "no-output", "constant", "echo", "missing-function")


def explain(attempt: Attempt) -> Iterator[Finding]:
    shape = attempt.pool.shape
    if not (shape and attempt.failures) or attempt.found(*SAID_BETTER) or attempt.names_a_trap:
        return
    if len(attempt.failures) == len(attempt.outcomes) and attempt.findings:
        return
    if not attempt.variations or not all(each.case.small for each in attempt.failures[:1]):
        return
    runs = [each for each in (*attempt.outcomes, *attempt.variations) if each.case.small]
    failing: list[list[Property]] = []
    passing: list[list[Property]] = []
    for each in runs:
        known = [*shape.properties(each.case.input), *_of_answer(each.case.answer.text())]
        (failing if each.failed else passing).append(known)
    shared = [each for each in failing[0] if all(each in others for others in failing)]
    for name, words in sorted(shared, key=lambda each: sum(each in other for other in passing))[:1]:
        also = sum((name, words) in other for other in passing)
        luck = math.comb(len(failing) + also, also) / math.comb(len(runs), len(failing))
        usual = name in USUAL_CAUSES and luck < USUAL_LUCK and (name == "large" or not also)
        rare = len(failing) >= max(LEAST, 3 * also) and luck < LUCK
        rivals = [
            each for each in shared if each[0] == name and sum(each in p for p in passing) == also
        ]
        if (name in ("symbol", "word") and len(rivals) > 1) or (
            also and name not in MAY_BE_INEXACT
        ):
            return
        if name == "several" and attempt.pool.model.has("split"):
            return  # The example finds the very part.
        if len(passing) - also < LEAST or not (usual or rare):
            return
        if also:
            message = f"Your program only fails when {words}, though not on every such input."
            yield Finding(f"when-{name}", message, Kind.GUESS, "likely", advice=ADVICE)
        else:
            message = f"Your program fails whenever {words}, and passes otherwise."
            yield Finding(f"when-{name}", message, advice=ADVICE)


def _of_answer(answer: str) -> Iterator[Property]:
    numbers = [Decimal(word) for word in answer.split() if is_number(word) and len(word) < 25]
    if numbers == [0]:
        yield "answer", "the right answer is 0"
    if any(number < 0 for number in numbers):
        yield "answer", "the right answer is negative"
    if any(number % 1 for number in numbers):
        yield "answer", "the right answer is not a whole number"
