"""What a program printed for the probes, lined up part by part against right answers and forms."""

import functools
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from grader import cache
from grader.explain.probes.pool import ANYTHING, Mix, Pool
from grader.explain.probes.predictor import CRASH, TIMEOUT, UNTRIED
from grader.explain.probes.probe import Probe
from grader.judge.judge import Judge
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case, Expected
from grader.load.raised import Raised
from grader.numerals import SEPARATE_NUMBER
from grader.result import Verdict

RIGHT = "\0right"
ROUND = 4  # The probes that are run between checks for time-outs.


class Part(NamedTuple):
    """One answer of the program's. A probe whose output cannot be split is one `whole` part."""

    probe: int
    case: Case
    whole: bool = False


class Fit(NamedTuple):
    """How a prediction compares with the program, as sets of indexes of parts."""

    wrong: frozenset[int] = frozenset()  # Where the prediction is a wrong answer.
    hits: frozenset[int] = frozenset()  # Where the program gives that same wrong answer.
    vague: bool = False  # Whether some of those hits are ANYTHING.
    untried: frozenset[int] = frozenset()  # Where there is no prediction.


def observe(
    judge: Judge,
    run_cases: Callable[[list[Case]], list[Outcome]],
    probes: Sequence[Probe],
    graded: Sequence[Outcome],
    is_slow_to_start: bool = False,
) -> "Evidence":
    """Runs the batches, and the spares if those cannot be lined up. Graded cases are reused.

    A program that is slow to start is given up on if it has crashed on everything so far.
    """
    known = {o.case.input.key: o for o in graded if o.case.small and o.verdict != Verdict.SKIPPED}
    keys = (probe.case.input.key for probe in probes)
    seen = {index: known[key] for index, key in enumerate(keys) if key in known}

    def run(kind: str) -> None:
        waiting = [i for i, probe in enumerate(probes) if probe.kind == kind and i not in seen]
        for start in range(0, len(waiting), ROUND):
            endings = [printed(outcome) for outcome in seen.values()]
            always_crashes = start >= 2 * ROUND and set(endings) == {CRASH}
            if endings.count(TIMEOUT) >= 2 or (is_slow_to_start and always_crashes):
                return
            some = waiting[start : start + ROUND]
            outcomes = run_cases([probes[i].case for i in some])
            seen.update(zip(some, outcomes, strict=True))

    run("batch")
    if any(probes[index].cut(printed(outcome)) is None for index, outcome in seen.items()):
        run("spare")
    return Evidence(judge, probes, dict(sorted(seen.items())))


def printed(outcome: Outcome) -> str:
    """The output, or CRASH, or TIMEOUT for exceeding any limit, as a prediction has it."""
    if outcome.verdict in (Verdict.PASSED, Verdict.WRONG_ANSWER) or (
        outcome.reply and outcome.output
    ):
        return outcome.output
    return CRASH if outcome.verdict == Verdict.RUNTIME_ERROR else TIMEOUT


class Evidence:
    """Outcomes are keyed by their probes' indexes. Any `outputs` replace what was printed."""

    def __init__(
        self,
        judge: Judge,
        probes: Sequence[Probe],
        outcomes: Mapping[int, Outcome],
        outputs: Mapping[int, str] = {},
    ) -> None:
        self.probes, self.outcomes = probes, outcomes
        self.outputs = outputs or {index: printed(each) for index, each in outcomes.items()}
        self.parts: list[Part] = []
        self._meaning = functools.cache(lambda n, text: meaning(judge, self.parts[n].case, text))
        self._fit = functools.cache(self._fit_probe)
        self.given: list[str] = []  # The meaning of the program's answer for each part.
        self._spans: dict[int, range] = {}
        for index, output in self.outputs.items():
            probe, start = probes[index], len(self.parts)
            if pieces := probe.cut(output):
                answers = zip(probe.parts, probe.answers, strict=True)
                self.parts += [Part(index, Case("", i, Expected.of(a))) for i, a in answers]
            else:
                self.parts.append(Part(index, probe.case, whole=True))
            self._spans[index] = range(start, len(self.parts))
            self.given += map(self._meaning, self._spans[index], pieces or [output])
        self.errors = frozenset(n for n, given in enumerate(self.given) if given != RIGHT)
        self.crashed = frozenset(n for n in self.errors if self.given[n] in (CRASH, TIMEOUT))

    @property
    def fingerprint(self) -> str:
        """Equal for programs that behave alike."""
        return cache.digest(self.given)[:12]

    @property
    def responsive(self) -> bool:
        """Whether the output depends on the input. A constant is no sign of any trap."""
        texts = {text for text in self.outputs.values() if not text.startswith("\0")}
        return len(texts) > 1 and len({word for text in texts for word in text.split()}) > 1

    @property
    def has_two_answers(self) -> bool:
        """Whether there are only two answers, so that all wrong answers are alike."""
        return len({part.case.answer.text().strip() for part in self.parts}) <= 2

    def fits(self, pool: Pool, mixes: Iterable[Mix]) -> dict[Mix, Fit]:
        predictions = pool.predict(list(mixes), max(self.outputs))
        return {mix: self.fit(outputs) for mix, outputs in predictions.items()}

    def fit(self, predicted: Sequence[str]) -> Fit:
        fits = [self._fit(index, predicted[index]) for index in self._spans]
        wrong = frozenset(n for fit in fits for n in fit.wrong)
        hits = frozenset(n for fit in fits for n in fit.hits)
        untried = frozenset(n for fit in fits for n in fit.untried)
        return Fit(wrong, hits, any(fit.vague for fit in fits), untried)

    def _fit_probe(self, index: int, output: str) -> Fit:
        span = self._spans[index]
        if output == UNTRIED:
            return Fit(untried=frozenset(span))
        pieces = None if self.parts[span[0]].whole else self.probes[index].cut(output)
        meanings = zip(span, map(self._meaning, span, pieces or [output] * len(span)), strict=True)
        wrong = {n: said for n, said in meanings if said != RIGHT}
        same = {n for n, said in wrong.items() if said == self.given[n]}
        vague = {n for n, said in wrong.items() if ANYTHING in said and n in self.errors} - same
        return Fit(frozenset(wrong), frozenset(same | vague), bool(vague))


def meaning(judge: Judge, case: Case, output: str) -> str:
    """RIGHT, or a wrong answer normalised so that programs in different languages agree on it."""
    if output.startswith("\0") or ANYTHING in output:
        return output
    if output == case.answer.text() or not (objection := judge.objection(case, output.encode())):
        return RIGHT
    if case.input.kind.returns_value and Raised.read(output):  # Each language has its own names.
        return CRASH
    # Where many answers are right, wrong ones differ too, but the checker's reason does not.
    lines = (" ".join(line.split()) for line in output.rstrip().splitlines())
    return objection[1] or SEPARATE_NUMBER.sub(_roughly, "\n".join(lines))


def _roughly(number: re.Match[str]) -> str:
    if number[0].lstrip("-").isdigit() or not abs(value := float(number[0])) < 1e15:
        return number[0]
    if value != round(value) and abs(value - round(value)) < 1e-9:
        return f"nearly {round(value)}"
    return f"{value:.2f}".removesuffix(".00") if abs(value) >= 1 else f"{abs(value) and value:.3g}"
