"""What a program printed for the probes, lined up part by part against right answers and forms."""

import functools
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from grader.diagnose.pool import Mix, Pool, Probe, unscored
from grader.diagnose.simulator import CRASH, TIMEOUT
from grader.judge.examiner import Examiner
from grader.judge.verdicts import Candidate, Outcome
from grader.result import Verdict

ANYTHING = "???"  # A form prints this where any wrong answer fits the trap.
RIGHT = "\0right"
NUMBER = re.compile(r"(?<![\w.])-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?(?![\w])")
ROUND = 4  # Probes between looks at whether the program is worth waiting for.


class Unit(NamedTuple):
    """One answer that the program gave: for a part or, where it lost its place, a whole probe."""

    probe: int
    part: int | None
    input: str
    answer: str


class Fit(NamedTuple):
    """How a prediction compares with the program. Each set of units is a bit mask."""

    wrong: int  # Where the prediction is a wrong answer.
    hits: int  # Where the program gives that same wrong answer.
    vague: bool = False  # Whether some of those hits are ANYTHING.


def observe(
    candidate: Candidate, probes: Sequence[Probe], graded: Sequence[Outcome]
) -> dict[int, Outcome]:
    """The program's outcome on each probe that is worth running, by the probe's place."""
    known = {o.case.input.digest: o for o in graded if o.case.small and not o.case.hidden}
    cases = [probe.as_case() for probe in probes]
    seen = {
        i: known[case.input.digest] for i, case in enumerate(cases) if case.input.digest in known
    }
    seen = {index: outcome for index, outcome in seen.items() if outcome.verdict != Verdict.SKIPPED}

    def run(kind: str) -> None:
        waiting = [i for i, probe in enumerate(probes) if probe.kind == kind and i not in seen]
        for start in range(0, len(waiting), ROUND):
            if sum(printed(outcome) == TIMEOUT for outcome in seen.values()) >= 2:
                return
            some = waiting[start : start + ROUND]
            seen.update(zip(some, candidate.take([cases[i] for i in some]), strict=True))

    run("batch")
    if any(probes[index].cut(printed(outcome)) is None for index, outcome in seen.items()):
        run("spare")
    return dict(sorted(seen.items()))


def printed(outcome: Outcome) -> str:
    """An outcome in the terms of a prediction, where TIMEOUT stands for passing any limit."""
    if outcome.verdict in (Verdict.PASSED, Verdict.WRONG_ANSWER):
        return outcome.output
    return CRASH if outcome.verdict == Verdict.RUNTIME_ERROR else TIMEOUT


class Evidence:
    def __init__(
        self, examiner: Examiner, probes: Sequence[Probe], outputs: Mapping[int, str]
    ) -> None:
        self.examiner, self.probes, self.outputs = examiner, probes, outputs
        self.meaning = functools.cache(self._meaning)
        self._compare = functools.cache(self._compare_probe)
        self.units: list[Unit] = []
        self.given: list[str] = []  # The meaning of the program's answer for each unit.
        self._spans: dict[int, range] = {}
        for index, output in outputs.items():
            probe, start = probes[index], len(self.units)
            if pieces := probe.cut(output):
                answers = zip(probe.parts, probe.cut(probe.answer) or [], strict=True)
                self.units += [Unit(index, n, *each) for n, each in enumerate(answers)]
            else:
                self.units.append(Unit(index, None, probe.input, probe.answer))
            self._spans[index] = range(start, len(self.units))
            for unit, piece in zip(self.units[start:], pieces or [output], strict=True):
                self.given.append(self.meaning(unit.input, unit.answer, piece))
        self.errors = sum(1 << n for n, given in enumerate(self.given) if given != RIGHT)

    @property
    def responsive(self) -> bool:
        """Whether the output depends on the input. A constant is no sign of any trap."""
        texts = {text for text in self.outputs.values() if not text.startswith("\0")}
        return len(texts) > 1 and len({word for text in texts for word in text.split()}) > 1

    @property
    def either_or(self) -> bool:
        """Whether there are only two answers, so that all wrong answers are alike."""
        return len({unit.answer.strip() for unit in self.units}) <= 2

    def fits(self, pool: Pool, mixes: Iterable[Mix]) -> dict[Mix, Fit]:
        predictions = pool.predict(list(mixes), max(self.outputs))
        return {mix: self.fit(outputs) for mix, outputs in predictions.items()}

    def fit(self, predicted: Sequence[str]) -> Fit:
        wrong = hits = 0
        vague = False
        for index, span in self._spans.items():
            fit = self._compare(index, predicted[index])
            wrong |= fit.wrong << span.start
            hits |= fit.hits << span.start
            vague |= fit.vague
        return Fit(wrong, hits, vague)

    def _compare_probe(self, index: int, output: str) -> Fit:
        span = self._spans[index]
        pieces = self.probes[index].cut(output) if self.units[span[0]].part is not None else None
        wrong = hits = 0
        vague = False
        for bit, (n, piece) in enumerate(zip(span, pieces or [output] * len(span), strict=True)):
            unit = self.units[n]
            if piece != unit.answer and (said := self.meaning(*unit[2:], piece)) != RIGHT:
                wrong |= 1 << bit
                if said == self.given[n] or (ANYTHING in piece and self.given[n] != RIGHT):
                    hits |= 1 << bit
                    vague |= said != self.given[n]
        return Fit(wrong, hits, vague)

    def _meaning(self, text: str, answer: str, output: str) -> str:
        """RIGHT, or a wrong answer spelt so that programs in different languages agree on it."""
        if output.startswith("\0") or ANYTHING in output:
            return output
        objection = self.examiner.objection(unscored(text, answer), output.encode())
        if objection is None:
            return RIGHT
        # Where many answers are right, wrong ones differ too, but the checker's reason does not.
        lines = (" ".join(line.split()) for line in output.rstrip().splitlines())
        return objection or NUMBER.sub(_roughly, "\n".join(lines))


def _roughly(number: re.Match[str]) -> str:
    if number[0].lstrip("-").isdigit() or not abs(value := float(number[0])) < 1e15:
        return number[0]
    if value != round(value) and abs(value - round(value)) < 1e-9:
        return f"nearly {round(value)}"
    return f"{value:.2f}".removesuffix(".00") if abs(value) >= 1 else f"{abs(value) and value:.3g}"


def bare_numbers(probe: Probe, output: str) -> str:
    """The output without prompts, labels or odd formats, if what is left has the answer's shape."""
    rows = [line.split() for line in probe.answer.rstrip().splitlines()]
    numbers = [re.sub(r"\.0*$", "", number) for number in NUMBER.findall(output)]
    wanted = [word for row in rows for word in row]
    if len(numbers) != len(wanted) or not all(map(NUMBER.fullmatch, wanted)):
        return output
    rest = iter(numbers)
    return "".join(" ".join(next(rest) for _ in row) + "\n" for row in rows)
