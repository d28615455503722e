"""What the failing inputs share, and the passing ones lack."""

import math
from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.observations import is_right_alone, variations
from grader.explain.shape.properties import Property
from grader.result import Verdict

# The chance that the failures fall among the inputs with a property by luck must be under this.
LUCK = 1e-4
LEAST = 3  # Inputs on each side.
# These cause so many mistakes that less evidence will do.
USUAL_CAUSES, USUAL_LUCK = ("empty", "large", "one", "zero"), 0.05
MAY_BE_INEXACT = ("empty", "large", "zero", "tie", "negative", "not-square", "multiple")


def explain(attempt: Attempt) -> Iterator[Finding]:
    """Some case must pass, since variations keep whatever all the cases share."""
    if not 0 < len(attempt.failures) < len(attempt.outcomes):
        return
    shape = attempt.pool.shape
    if not (shape and _is_worth_asking(attempt) and variations(attempt)):
        return
    failing: list[list[Property]] = []
    passing: list[list[Property]] = []
    for each in (*attempt.outcomes, *variations(attempt)):
        own = attempt.pool.family_of(each.case)
        if own and own.shape is shape and each.verdict != Verdict.SKIPPED:
            (failing if each.failed else passing).append(shape.properties(each.case.input))
        elif each.failed and not each.case.large:
            return  # What it has in common with the others is not known.
    if not failing:
        return
    # For each property of all the failing inputs, how many passing ones have it too.
    shared = {
        each: sum(each in others for others in passing)
        for each in failing[0]
        if all(each in others for others in failing)
    }
    if not shared:
        return
    best = min(shared, key=lambda each: (shared[each], each.topic not in USUAL_CAUSES))
    topic, also = best.topic, shared[best]
    if topic == "several" and attempt.pool.model.has("split"):  # The example finds the very part.
        return
    # An input with next to nothing in it lacks most properties, and passes for its own reason.
    if not any(map(_is_trivial, failing)):
        passing = [each for each in passing if best in each or not _is_trivial(each)]
    if _is_no_accident(topic, len(failing), len(passing), also):
        found = Finding(f"when-{best.name}", {"value": best.value})
        found = found.with_detail("some" if also else "every")
        yield found._replace(confidence="likely") if also else found


def _is_worth_asking(attempt: Attempt) -> bool:
    if is_right_alone(attempt):
        return False
    is_silent = attempt.wrong and not any(each.output.strip() for each in attempt.outcomes)
    return attempt.of_calls or not is_silent


def _is_trivial(known: list[Property]) -> bool:
    return any(each.topic in ("empty", "one") for each in known)


def _is_no_accident(topic: str, failing: int, passing: int, also: int) -> bool:
    if passing - also < LEAST or (also and topic not in MAY_BE_INEXACT):
        return False
    luck = math.comb(failing + also, also) / math.comb(failing + passing, failing)
    if topic in USUAL_CAUSES and (topic == "large" or not also) and luck < USUAL_LUCK:
        return True
    return failing >= max(LEAST, 2 * also) and luck < LUCK
