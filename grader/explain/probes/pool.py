"""The fixed pool of small inputs on which programs are compared with forms. None is hidden."""

import functools
import itertools
from collections.abc import Sequence
from typing import Any

from grader import cache
from grader.explain.probes.pair_selection import PairProbeSelector
from grader.explain.probes.predict import Predictor
from grader.explain.probes.probe import Kind, Probe
from grader.explain.shape.calls import CallShape
from grader.explain.shape.text import TextShape
from grader.judge.hidden import HiddenInputs
from grader.judge.judge import Judge
from grader.load.kata.cases import Case, Expected, Input
from grader.load.kata.scripts import with_text
from grader.load.kata.traps import Trap, planted

ANYTHING = "???"  # A form prints this where any wrong answer fits the trap.
MOST_PARTS = 30  # The parts that are joined into one input.
MOST_RUNS = 40
MOST_SPARES = 48
FEW_FORMS = 40  # With more, there are too many pairs of them to run each on every probe.
Mix = tuple[int, ...]  # Forms that are applied together, by their indexes in the kata's list.


class Pool:
    """Of the hidden cases it keeps only hashes, so as never to show one by chance."""

    def __init__(
        self,
        judge: Judge,
        cases: Sequence[Case],
        traps: Sequence[Trap],
        hidden: HiddenInputs | None = None,  # By default, those among `cases`.
    ) -> None:
        small = [case for case in cases if case.small and not case.hidden]
        kinds = [case.input.kind for case in small]
        small = [case for case in small if case.input.kind == max(kinds, key=kinds.count)]
        self.judge, self.model, self.traps = judge, judge.model, traps
        self.model.like = small[0].input if small else Input.of("")
        self.predictor = Predictor(judge, small)
        self.forms = [form for trap in traps for form in trap.forms]
        self.form_traps = [form.trap for form in self.forms]
        self._hidden = hidden or HiddenInputs(cases)
        copies = (self.case_of(case.input.text(), case.answer.text()) for case in small)
        self._cases = {case.input: case for case in copies}
        known = [case.identity for case in self._cases.values()]
        self._key = cache.digest(known, sorted(self._hidden.hashes))

    @functools.cached_property
    def probes(self) -> list[Probe]:
        """The simplest come first."""
        key = ("pool", self._key, [form.identity for form in self.forms])
        stored = self.judge.remember(key, lambda: [probe.to_json() for probe in self._gather()])
        return list(map(self.probe_from_json, stored))

    def case_of(self, text: str, answer: str) -> Case:
        return Case("", with_text(self.model.like, text), Expected.of(answer))

    def probe_from_json(self, fields: list[Any]) -> Probe:
        text, answer, parts, heights, kind = fields
        inputs = [with_text(self.model.like, part) for part in parts]
        return Probe(self.case_of(text, answer), inputs, heights, kind)

    @functools.cached_property
    def shape(self) -> TextShape | CallShape | None:
        if len(cases := list(self._cases.values())) < 2:
            return None
        if self.model.like.kind.returns_value:
            return CallShape(cases)
        return TextShape(cases, dialogue=self.judge.kind(self.model.like).interactive)

    @functools.cached_property
    def variations(self) -> list[Case]:
        """Inputs like the visible ones, with the solution's answers."""

        def make() -> list[tuple[str, str]]:
            offered = self.shape.variations() if self.shape and self.judge.kata.solution else []
            valid = [
                each for each in offered if self.may_show(each) and not self.model.complaint(each)
            ]
            solved = self.predictor.solve(valid).values()
            return [(case.input.text(), case.answer.text()) for case in solved if case.small]

        return [
            self.case_of(*each) for each in self.judge.remember(("variations", self._key), make)
        ]

    @property
    def variations_are_valid(self) -> bool:
        """Whether that is sure enough to show one to a student."""
        return bool(self.shape and self.shape.certain) or self.model.has("validate")

    def simpler(self, part: Input) -> list[Input]:
        """Valid inputs that are smaller, the boldest change first."""
        if self.model.has("shrink") or not self.shape:
            return self.model.shrink(part)
        offered = dict.fromkeys(itertools.islice(self.shape.smaller(part), 4 * MOST_PARTS))
        return [given for given in offered if not self.model.complaint(given)]

    def can_mix(self, mix: Mix) -> bool:
        return self.source(mix) is not None

    def predict(self, mixes: Sequence[Mix], last: int) -> dict[Mix, list[str]]:
        """Each mix's output for each probe, at least up to the one at index `last`."""
        sources = [self.source(mix) or "" for mix in mixes]
        inputs = [probe.case.input for probe in self.probes]
        first_spare = sum(probe.kind != "spare" for probe in self.probes)
        spares = inputs[first_spare:] if last >= first_spare else []  # Most programs need none.
        if len(self.forms) > FEW_FORMS and all(len(mix) > 1 for mix in mixes):
            alone = self.predict(list({(form,) for mix in mixes for form in mix}), 0)
            shown = {form: self._pair_probes.wrong_parts(row) for (form,), row in alone.items()}
            only = {
                source: self._pair_probes.select(shown[one], shown[other], len(spares))
                for source, (one, other) in zip(sources, mixes, strict=True)
                if ANYTHING not in source  # A vague form would fit a few probes by chance.
            }
            rows = self.predictor.outputs(sources, inputs[:first_spare] + spares, only)
            return dict(zip(mixes, rows, strict=True))
        heads = self.predictor.outputs(sources, inputs[:first_spare])
        tails = self.predictor.outputs(sources, spares)
        return {mix: head + tail for mix, head, tail in zip(mixes, heads, tails, strict=True)}

    @functools.cached_property
    def _pair_probes(self) -> PairProbeSelector:
        return PairProbeSelector(
            self.judge, [probe for probe in self.probes if probe.kind != "spare"]
        )

    def case_for(self, part: Input) -> Case | None:
        """The part as an input of its own, with its answer, if that may be shown."""
        return self.predictor.solve([part]).get(part) if self.may_show(part) else None

    def picture(self, part: Input) -> tuple[str, str]:
        """A drawing of the part and a sentence on its answer. Either may be empty."""
        return self.model.picture(part)

    def source(self, mix: Mix) -> str | None:
        return planted([self.forms[index] for index in mix])

    def may_show(self, given: Input) -> bool:
        return given not in self._hidden

    def probes_of(self, inputs: list[Input], kind: Kind = "spare") -> list[Probe]:
        """A probe for each of the inputs whose answer is known."""
        split = {given: self.model.split(given) for given in inputs}
        every = dict.fromkeys([*inputs, *(part for parts in split.values() for part in parts)])
        known = self.predictor.solve([e for e in every if e not in self._cases]) | self._cases
        probes = []
        for given, parts in split.items():
            if given in known and known[given].small:
                heights = [_height(known[part]) if part in known else 0 for part in parts]
                if sum(heights) != _height(known[given]) or not all(heights):
                    parts, heights = [given], [_height(known[given])]
                probes.append(Probe(known[given], parts, heights, kind))
        return probes

    def _gather(self) -> list[Probe]:
        offered = dict.fromkeys(self.model.probes() if self.predictor.solution else [])
        parts = [part for part in offered if self.may_show(part) and not self.model.complaint(part)]
        batches: list[Input] = []
        size = MOST_PARTS
        while parts and len(batches) < MOST_RUNS:
            batch, size = self.model.join_most(parts[:size])
            batches, parts = [*batches, batch], parts[size:]
        cases = [given for given in self._cases if not self.model.complaint(given)]
        probes = self.probes_of(batches, "batch") + self.probes_of(cases, "case")
        taken = {probe.case.input for probe in probes}
        spares = [given for given in self._spares(probes) if given not in taken]
        return probes + self.probes_of(list(filter(self.may_show, spares)))

    def _spares(self, probes: list[Probe]) -> list[Input]:
        """For each form the simplest part that it gets wrong, then an even spread of the rest."""
        sources = [planted([form]) or "" for form in self.forms]
        witnesses: dict[str, list[Input]] = {trap: [] for trap in self.form_traps}
        outputs = self.predictor.outputs(sources, [probe.case.input for probe in probes])
        for trap, predicted in zip(self.form_traps, outputs, strict=True):
            wrong = (
                part
                for probe, output in zip(probes, predicted, strict=True)
                for part, got, right in zip(
                    probe.parts, probe.cut(output) or [], probe.answers, strict=False
                )
                if got != right
            )
            if (first := next(wrong, None)) and first not in witnesses[trap]:
                witnesses[trap].append(first)
        rounds = range(max(map(len, witnesses.values()), default=0))
        revealing = [found[n] for n in rounds for found in witnesses.values() if n < len(found)]
        parts = [part for probe in probes for part in probe.parts]
        spread = parts[:: 1 + len(parts) // 16]
        chosen = {*list(dict.fromkeys(revealing))[: MOST_SPARES - len(spread)], *spread}
        singles = [part for part in dict.fromkeys(parts) if part in chosen]
        pairs = [self.model.join(singles[start : start + 2]) for start in (0, 2, 4)]
        return list(dict.fromkeys([*singles, *filter(None, pairs)]))


def _height(case: Case) -> int:
    return len(case.answer.text().rstrip().splitlines())
