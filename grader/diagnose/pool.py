"""The fixed pool of small inputs on which programs are compared with forms.

A full kata computes its pool and predictions. A handout has neither solution nor forms, and reads
them from a file. Hidden cases are in neither.
"""

import functools
from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from grader import cache
from grader.diagnose.simulator import Simulator
from grader.judge.examiner import Examiner
from grader.load.cases import SMALL_ANSWER_BYTES, Case, Data
from grader.load.traps import Trap, planted

MOST_PARTS = 30  # In one run.
MOST_RUNS = 40
MOST_SPARES = 48
LONGER_THAN_A_PROBE = 1 << 16  # Bytes. Such a hidden input need not be read.
Mix = tuple[int, ...]  # Forms that are applied together, by their place in the kata's list.


class Probe(NamedTuple):
    input: str
    answer: str
    parts: list[str]  # Inputs of their own, whose answers follow each other in `answer`.
    heights: list[int]  # The lines of each part's answer.
    # Spares hold one or two parts, for programs that crash or lose their place in a longer input.
    kind: Literal["batch", "case", "spare"]

    def as_case(self) -> Case:
        return unscored(self.input, self.answer)

    def cut(self, output: str) -> list[str] | None:
        """Each part's share of an output, if it has as many lines as the answer."""
        lines = output.rstrip().splitlines()
        if output.startswith("\0") or len(lines) != sum(self.heights):
            return None
        if len(lines) == len(self.heights) == self.heights.count(1):
            return lines
        rest = iter(lines)
        return ["\n".join(next(rest) for _ in range(height)) for height in self.heights]


class Pool(Protocol):
    @property
    def probes(self) -> list[Probe]:
        """The simplest come first."""

    @property
    def form_traps(self) -> list[str]:
        """The id of each form's trap."""

    def can_mix(self, mix: Mix) -> bool:
        """Whether these forms can be applied together."""

    def predict(self, mixes: Sequence[Mix], last: int) -> dict[Mix, list[str]]:
        """Each mix's output for each probe, at least up to the one at the place `last`."""

    def case_for(self, part: str) -> Case | None:
        """The part as an input of its own, with its answer, if that may be shown."""

    def picture(self, part: str) -> tuple[str, str]:
        """A drawing of the part and a sentence on its answer. Either may be empty."""


def unscored(text: str, answer: str) -> Case:
    return Case("", Data.of(text.encode()), Data.of(answer.encode()))


class LivePool:
    def __init__(self, examiner: Examiner, cases: Sequence[Case], traps: Sequence[Trap]) -> None:
        self.model = examiner.model
        self.simulator = Simulator(examiner)
        self.forms = [form for trap in traps for form in trap.forms]
        self.form_traps = [form.trap for form in self.forms]
        self._code_hash = examiner.kata.code_hash
        hidden = [case.input for case in cases if case.hidden]
        self._hidden = {_gist(data.text()) for data in hidden if data.size < LONGER_THAN_A_PROBE}
        small = [case for case in cases if case.small and not case.hidden]
        self._cases = {case.input.text(): case.answer.text() for case in small}

    @functools.cached_property
    def probes(self) -> list[Probe]:
        forms = [form[:3] for form in self.forms]
        key = ("pool", self._code_hash, self._cases, sorted(self._hidden), forms)
        return [Probe(*fields) for fields in cache.remember(key, self._gather)]

    def can_mix(self, mix: Mix) -> bool:
        return self.source(mix) is not None

    def predict(self, mixes: Sequence[Mix], last: int) -> dict[Mix, list[str]]:
        sources = {mix: self.source(mix) or "" for mix in mixes}
        inputs = [probe.input for probe in self.probes]
        first_spare = sum(probe.kind != "spare" for probe in self.probes)
        heads = self.simulator.outputs(list(sources.values()), inputs[:first_spare])
        spares = inputs[first_spare:] if last >= first_spare else []  # Most programs need none.
        tails = self.simulator.outputs(list(sources.values()), spares)
        return {mix: head + tail for mix, head, tail in zip(sources, heads, tails, strict=True)}

    def case_for(self, part: str) -> Case | None:
        [answer] = self.simulator.answers([part]) if self.may_show(part) else [None]
        return None if answer is None else unscored(part, answer)

    def picture(self, part: str) -> tuple[str, str]:
        return self.model.picture(part)

    def source(self, mix: Mix) -> str | None:
        return planted([self.forms[index] for index in mix])

    def may_show(self, text: str) -> bool:
        """An input that happens to be a hidden case is never used."""
        return _gist(text) not in self._hidden

    def _gather(self) -> list[Probe]:
        offered = dict.fromkeys(self.model.probes() if self.simulator.solution else [])
        parts = [text for text in offered if self.may_show(text) and not self.model.complaint(text)]
        cases = [text for text in self._cases if not self.model.complaint(text)]
        probes = self.answer(self._batches(parts), "batch") + self.answer(cases, "case")
        taken = {probe.input for probe in probes}
        spares = [text for text in self._spares(probes) if text not in taken]
        return probes + self.answer(list(filter(self.may_show, spares)), "spare")

    def _batches(self, parts: list[str]) -> list[str]:
        batches: list[str] = []
        size = MOST_PARTS
        while parts and len(batches) < MOST_RUNS:
            batch, size = self.model.join_most(parts[:size])
            batches.append(batch)
            parts = parts[size:]
        return batches

    def _spares(self, probes: list[Probe]) -> list[str]:
        """For each form the simplest part that it gets wrong, then an even spread of the rest."""
        sources = [planted([form]) or "" for form in self.forms]
        witnesses: dict[str, list[str]] = {}
        outputs = self.simulator.outputs(sources, [probe.input for probe in probes])
        for trap, predicted in zip(self.form_traps, outputs, strict=True):
            wrong = (
                part
                for probe, output in zip(probes, predicted, strict=True)
                for part, got, right in zip(
                    probe.parts,
                    probe.cut(output) or [],
                    probe.cut(probe.answer) or [],
                    strict=False,
                )
                if got != right
            )
            found = witnesses.setdefault(trap, [])
            found += [part for part in [next(wrong, None)] if part and part not in found]
        rounds = range(max(map(len, witnesses.values()), default=0))
        telling = [found[n] for n in rounds for found in witnesses.values() if n < len(found)]
        parts = [part for probe in probes for part in probe.parts]
        spread = parts[:: 1 + len(parts) // 16]
        chosen = {*list(dict.fromkeys(telling))[: MOST_SPARES - len(spread)], *spread}
        singles = [part for part in dict.fromkeys(parts) if part in chosen]
        pairs = [self.model.join(singles[start : start + 2]) for start in (0, 2, 4)]
        return list(dict.fromkeys([*singles, *filter(None, pairs)]))

    def answer(self, inputs: list[str], kind: Literal["batch", "case", "spare"]) -> list[Probe]:
        """Probes for those inputs whose answer is known."""
        split = {text: self.model.split(text) for text in inputs}
        texts = list(
            dict.fromkeys([*inputs, *(part for parts in split.values() for part in parts)])
        )
        texts = [text for text in texts if text not in self._cases]
        answers = dict(zip(texts, self.simulator.answers(texts), strict=True)) | self._cases
        probes = []
        for text, parts in split.items():
            if (answer := answers[text]) is None or len(answer) > SMALL_ANSWER_BYTES:
                continue
            heights = [_height(answers[part] or "") for part in parts]
            if sum(heights) != _height(answer) or not all(heights):
                parts, heights = [text], [_height(answer)]
            probes.append(Probe(text, answer, parts, heights, kind))
        return probes


def _gist(text: str) -> str:
    return cache.digest(text.split())


def _height(output: str) -> int:
    return len(output.rstrip().splitlines())
