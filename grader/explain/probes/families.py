"""Visible cases that are alike, and the made-up cases that are modelled on them."""

import functools
import itertools
from collections import defaultdict
from collections.abc import Hashable, Sequence

from grader.explain.probes.predict import Predictor
from grader.explain.shape.answers import Answers
from grader.explain.shape.calls import CallFormat
from grader.explain.shape.engine import Format, Shape
from grader.explain.shape.invocation import InvocationFormat
from grader.explain.shape.text import TextFormat
from grader.judge.judge import Judge
from grader.load.kata.cases import SMALL_ANSWER_BYTES, Case, Input
from grader.text import decode

COUNT = 48  # Variations.
CHECKED = 8  # Visible cases of a dialogue.


class Family:
    def __init__(self, judge: Judge, predictor: Predictor, cases: Sequence[Case]) -> None:
        self._judge, self._predictor, self.cases = judge, predictor, cases
        self.is_plain = cases[0].plain
        kind = judge.kind(cases[0].input)
        self._is_dialogue = kind.interactive or kind.echoes
        # The kata's own word is better than any guess.
        self._is_validated = self.is_plain and judge.model.has("validate")

    @functools.cached_property
    def shape(self) -> Shape:
        inputs = [case.input for case in self.cases]
        form: Format
        if inputs[0].kind.returns_value:
            form = CallFormat()
        elif self.is_plain:
            answers = [case.answer.text() for case in self.cases]
            form = TextFormat([given.text() for given in inputs], answers, self._is_dialogue)
        else:
            form = InvocationFormat(inputs)
        return Shape(form, inputs, self._solution_text(), self._is_dialogue, self._is_validated)

    def answered(self, inputs: Sequence[Input]) -> list[Case]:
        """As cases, those of these made-up inputs that the kata and its solution take for valid."""
        if self.is_plain:
            inputs = [given for given in inputs if not self._judge.model.complaint(given)]
        cases = list(filter(_is_small, self._solved(inputs))) if self._is_answerable else []
        return cases if self._is_validated else list(filter(self._answers.allow, cases))

    def variations(self) -> list[Case]:
        """With as many different answers as can be had, since a rare answer is a rare path."""
        is_cheap = self.is_plain and self._predictor.in_one_process
        inputs = self.shape.variations(2 * COUNT if is_cheap else COUNT)
        # The solution may be too slow for the largest, and is then given up on.
        solved = {c.input: c for c in self.answered(sorted(inputs, key=lambda each: each.size))}
        by_answer: dict[str, list[Case]] = defaultdict(list)
        for case in filter(None, map(solved.get, inputs)):
            by_answer[case.answer.key].append(case)
        rounds = itertools.zip_longest(*by_answer.values())
        return list(filter(None, itertools.chain(*rounds)))[:COUNT]

    def _solved(self, inputs: Sequence[Input]) -> list[Case]:
        if self.is_plain:
            return list(self._predictor.solve(inputs).values())
        return self._predictor.solve_like(self.cases[0].answer, inputs)

    @functools.cached_property
    def _is_answerable(self) -> bool:
        """False if the solution of a dialogue has prompts that cannot be told from its answers."""
        known = {case.input.key: case for case in self.cases[:CHECKED] if self._is_dialogue}
        return not any(
            self._judge.objection(known[case.input.key], case.answer.output.read())
            for case in self._solved([case.input for case in known.values()])
        )

    @functools.cached_property
    def _answers(self) -> Answers:
        return Answers(self.cases)

    def _solution_text(self) -> str:
        path = self._judge.kata.solution
        files = [] if path is None else [path] if path.is_file() else sorted(path.rglob("*"))
        return "\n".join(decode(file.read_bytes()) for file in files if file.is_file())


def families_of(
    judge: Judge, predictor: Predictor, cases: Sequence[Case]
) -> dict[Hashable, Family]:
    """By their `likeness`, the largest first. One case alone shows no rule."""
    groups: dict[Hashable, list[Case]] = defaultdict(list)
    for case in filter(_can_be_varied, cases):
        groups[likeness(case)].append(case)
    ordered = sorted(groups.items(), key=lambda group: -len(group[1]))
    return {key: Family(judge, predictor, group) for key, group in ordered if len(group) > 1}


def likeness(case: Case) -> Hashable:
    """Equal for cases that are given the same sorts of things, and are judged in the same way."""
    if not _can_be_varied(case):
        return None
    return case.input.kind, case.plain, case.answer.unchecked, case.answer.printed is None


def _can_be_varied(case: Case) -> bool:
    """The solution can give a whole text for a new input, but not the phrases that matter in it."""
    given, answer = case.input, case.answer
    if case.hidden or not _is_small(case) or not (given.runs_program or given.kind.returns_value):
        return False
    texts = [given.stdin, *dict(given.files).values(), *dict(answer.writes).values()]
    is_text = case.plain or all(data.text().encode() == data.read() for data in texts)
    return is_text and not (answer.contains or answer.matches or answer.exit_status or given.pasted)


def _is_small(case: Case) -> bool:
    sizes = (data.size for data in (case.answer.output, *dict(case.answer.writes).values()))
    return not case.large and sum(sizes) <= SMALL_ANSWER_BYTES
