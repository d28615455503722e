"""Proof that the cases catch every form and tell every two traps apart."""

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence

from grader.authoring.writing import to_yaml
from grader.errors import Fault
from grader.explain.probes.evidence import RIGHT, meaning
from grader.explain.probes.pool import Pool
from grader.judge.judge import Judge
from grader.load.kata.cases import SMALL_BYTES, Case, Input
from grader.load.kata.scripts import with_text
from grader.load.kata.traps import Form, planted

Matrix = dict[str, dict[str, int]]  # For each trap and group, the cases that some form fails.
SEEDS = 5
MOST_TRIED = 3000
MOST_STEPS = 30


def check_traps(judge: Judge, pool: Pool, cases: Sequence[Case], matrix: Matrix) -> Iterator[Fault]:
    kata, path = judge.kata, judge.kata.folder / "traps.yaml"
    small = [case for case in cases if case.small]
    forms = _Forms(judge, pool)

    def fault(form: Form, message: str) -> Fault:
        return Fault(path, form.line, f"trap `{form.trap}`: {message}")

    bases = {form.base: form for form in reversed(pool.forms) if form.edits}
    for form, behaviour in zip(bases.values(), forms.meanings(list(bases), small), strict=True):
        if wrong := [c.name for c, said in zip(small, behaviour, strict=True) if said != RIGHT]:
            yield fault(form, f"the program that it edits fails the case `{wrong[0]}`. Mend that.")
            return

    for trap in kata.traps:
        if trap.verdict and not any(case.large for case in cases):
            message = f"trap `{trap.id}`: no case is large enough to catch it."
            yield Fault(path, trap.line, f"{message} Add one with `large: true`.")

    caught: dict[str, set[int]] = {trap.id: set() for trap in kata.traps if trap.forms}
    first_like: dict[tuple[str, ...], Form] = {}
    first_seen_like: dict[tuple[str, ...], Form] = {}
    reported = set()
    sources = [planted([form]) or "" for form in pool.forms]
    # Marks come from the cases, but hints only from the probes and the visible cases.
    probed = forms.meanings(sources, [probe.case for probe in pool.probes])
    rows = zip(pool.forms, sources, forms.meanings(sources, small), probed, strict=True)
    for form, source, behaviour, seen in rows:
        failing = {n for n, said in enumerate(behaviour) if said != RIGHT}
        caught[form.trap] |= failing
        alike = first_like.setdefault(behaviour, form), first_seen_like.setdefault(seen, form)
        other = next((each for each in alike if each.trap != form.trap), form)
        if problem := _syntax_error(source):
            yield fault(form, f"this form is not valid Python ({problem}). Correct its new text.")
        elif not failing or set(seen) <= {RIGHT}:
            remedy = forms.case_to_add(
                [source], lambda said: said[0] != RIGHT, f"catches {form.trap}"
            )
            which = "visible" if failing else "small"
            yield fault(form, f"this form{_which(form)} passes every {which} case. {remedy}")
        elif len(set(behaviour)) == 1 and behaviour[0].startswith("\0") and len(small) > 1:
            yield fault(form, "this form crashes or hangs on every case. Correct its new text.")
        elif other.trap != form.trap and (pair := (other.trap, form.trap)) not in reported:
            reported.add(pair)
            twins = [planted([other]) or "", source]
            name = f"tells {other.trap} from {form.trap}"
            remedy = forms.case_to_add(twins, lambda said: said[0] != said[1], name)
            twin = f"trap `{other.trap}` (line {other.line})"
            yield fault(
                form, f"no visible case tells this form{_which(form)} from {twin}. {remedy}"
            )
    groups = dict.fromkeys([*kata.scoring.groups, *(case.group for case in cases)])
    for name, failing in caught.items():
        matrix[name] = {group: sum(small[n].group == group for n in failing) for group in groups}


class _Forms:
    def __init__(self, judge: Judge, pool: Pool) -> None:
        self.model, self.predictor = judge.model, pool.predictor
        self.kind = judge.kind(self.model.like)
        self.key = self.kind.key or "input"
        self.meaning = functools.cache(functools.partial(meaning, judge))

    def meanings(self, sources: list[str], cases: Sequence[Case]) -> list[tuple[str, ...]]:
        """For each source, RIGHT or its wrong answer on each case."""
        rows = self.predictor.outputs(sources, [case.input for case in cases])
        return [tuple(map(self.meaning, cases, row)) for row in rows]

    def case_to_add(
        self, sources: list[str], settles: Callable[[tuple[str, ...]], bool], name: str
    ) -> str:
        def first_that_settles(inputs: list[Input]) -> Case | None:
            trials = list(self.predictor.solve(inputs).values())
            columns = zip(trials, zip(*self.meanings(sources, trials), strict=True), strict=True)
            return next((trial for trial, said in columns if settles(said)), None)

        if (found := first_that_settles(self.inputs)) is None:
            tried = f" None of {len(self.inputs):,} generated inputs does." if self.inputs else ""
            return f"Add a case that does otherwise, or change the form.{tried}"
        for _ in range(MOST_STEPS):
            parts = self.model.split(found.input)
            simpler = self.model.shrink(found.input) if len(parts) == 1 else parts
            if (smaller := first_that_settles(simpler)) is None:
                break
            found = smaller
        entry = {"name": name, self.key: found.input.text()}
        entry |= self.kind.answer_keys(found.answer.text())
        text = to_yaml({"cases": [entry]})
        return "Add this to cases.yaml:\n" + text.removeprefix("cases:\n").rstrip("\n")

    @functools.cached_property
    def inputs(self) -> list[Input]:
        """Small, valid inputs from the probes and the generator, the shortest first."""
        seeds = range(SEEDS if self.model.has("generate") else 0)
        cases = (case for seed in seeds for case in self.model.generate(seed))
        made = [with_text(self.model.like, case[self.key]) for case in cases if self.key in case]
        small = [given for given in (*self.model.probes(), *made) if given.size <= SMALL_BYTES]
        valid = [given for given in small if not self.model.complaint(given)]
        parts = dict.fromkeys(itertools.chain(*map(self.model.split, valid), valid))
        return sorted(parts, key=lambda part: part.size)[:MOST_TRIED]


def _syntax_error(source: str) -> str:
    try:
        compile(source, "form", "exec")
    except SyntaxError as error:
        return f"{error.msg}: {(error.text or '').strip()}"
    return ""


def _which(form: Form) -> str:
    return f" (`{form.each}`)" if form.each else ""
