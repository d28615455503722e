"""The fixed pool of small inputs on which programs are compared with forms. None is hidden."""

import functools
from collections.abc import Sequence
from typing import Any

from grader import cache
from grader.explain.probes.families import Family, families_of, likeness
from grader.explain.probes.pair_selection import PairProbeSelector
from grader.explain.probes.predict import Predictor
from grader.explain.probes.probe import Kind, Probe
from grader.explain.shape.engine import Shape
from grader.explain.shape.layout import Layout
from grader.explain.shape.text import TextFormat
from grader.judge.hidden import HiddenInputs
from grader.judge.judge import Judge
from grader.judge.made_up import as_case, as_record
from grader.load.kata.cases import Case, Expected, Input
from grader.load.kata.scripts import with_text
from grader.load.kata.translation import translated_traps
from grader.load.kata.traps import Trap, planted
from grader.result import MadeUp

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
        self._families = families_of(judge, self.predictor, cases)
        self._main_family = next(iter(self._families.values()), None)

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

    def family_of(self, case: Case) -> Family | None:
        return self._families.get(likeness(case))

    @property
    def shape(self) -> Shape | None:
        """That of most of the visible cases, and of the variations."""
        return self._main_family.shape if self._main_family else None

    @property
    def layout(self) -> Layout | None:
        """That of the standard input, if it is all that they are given."""
        form = self.shape and self.shape.format
        return form.layout if isinstance(form, TextFormat) else None

    @functools.cached_property
    def variations(self) -> list[Case]:
        """Inputs like the visible ones, with the solution's answers."""
        if not (self.judge.kata.solution and (family := self._main_family)):
            return []
        key = "varied cases", [case.identity for case in family.cases]
        stored = self.judge.remember(key, lambda: list(map(as_record, family.variations())))
        cases = (as_case(MadeUp(*fields), family.cases[0].input.kind) for fields in stored)
        return [case for case in cases if self.may_show(case.input)]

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

    @property
    def told_traps(self) -> list[Trap]:
        """In the language of messages."""
        return translated_traps(self.judge.kata.folder, self.traps)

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
