"""An outcome's expected and actual texts, in the form in which explainers compare them."""

import itertools
import re
from collections.abc import Sequence
from typing import NamedTuple

from grader.explain.attempt import Attempt
from grader.explain.observations import observation
from grader.explain.output import spacing
from grader.judge.verdicts import Outcome
from grader.load.values import read_value


class Texts(NamedTuple):
    expected: str
    actual: str


@observation
def expected_prompts(attempt: Attempt) -> str:
    """The questions with which every expected output begins, if the cases hold any."""
    answers = {each.case.answer.text() for each in attempt.outcomes if each.case.small}
    columns = map(set, zip(*answers, strict=False))
    shared = "".join(map(min, itertools.takewhile(lambda each: len(each) == 1, columns)))
    asked = re.match(r"(?s).*[>:?]", shared) if len(answers) > 1 else None
    return asked[0] if asked and len(re.findall(r"[^\W\d]+", asked[0])) > 2 else ""


def texts_of(attempt: Attempt, outcome: Outcome) -> Texts:
    """Without the expected prompts, if the program prints them too."""
    both, prompts = Texts(outcome.case.answer.text(), outcome.output), expected_prompts(attempt)
    pattern = r"\s*" + r"\s*".join(map(re.escape, prompts.split())) + " *"
    if prompts and all(re.match(pattern, text) for text in both):
        return Texts(*(re.sub(pattern, "", text, count=1) for text in both))
    return both


def wrong_texts(attempt: Attempt, outcomes: Sequence[Outcome]) -> set[Texts]:
    """Those of the wrong answers that differ in more than their spacing."""
    found = set()
    for each in outcomes:
        if attempt.has_wrong_output(each) and not (each.reply and each.output == "None"):
            texts = texts_of(attempt, each)
            found.add(Texts(*map(_as_printed, texts)) if each.reply else texts)
    return {texts for texts in found if not spacing.is_all_that_differs(*texts)}


def lines_of(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.strip().splitlines()]


def _as_printed(literal: str) -> str:
    """A call's value as a program would print it: a list has an item a line."""
    try:
        value = read_value(literal)
    except ValueError:
        return literal
    if isinstance(value, list | tuple):
        return "\n".join(spacing.squeezed(repr(item)) for item in value)
    return value if isinstance(value, str) else literal
