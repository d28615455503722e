"""Making a failing input as small as it can be while the program still fails on it."""

from collections.abc import Iterator, Sequence

from grader.diagnose.evidence import ANYTHING, Evidence, printed
from grader.diagnose.pool import MOST_PARTS, LivePool, Probe
from grader.judge.verdicts import Candidate, Outcome
from grader.result import Verdict

# Runs, not seconds, and the same number at once on every machine, so the result is repeatable.
BUDGET = 80
AT_ONCE = 2
SHRINKABLE = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)


class Shrinker:
    """With `form`, an input counts only if the program fails on it just as that form does."""

    def __init__(self, candidate: Candidate, pool: LivePool, form: str | None) -> None:
        self.candidate, self.pool, self.form = candidate, pool, form
        self.runs_left = BUDGET
        self.tried: set[str] = set()

    def shrink(self, failure: Outcome) -> Outcome:
        self.tried.add(failure.case.input.text())
        while self.runs_left > 0 and self.pool.simulator.solution:
            parts = self.pool.model.split(failure.case.input.text())
            smaller = self._first_failure(list(self._with_fewer_parts(parts)))
            for index in range(len(parts)):
                smaller = smaller or self._with_simpler_part(parts, index)
            if smaller is None:
                break
            failure = smaller
        return failure

    def _with_fewer_parts(self, parts: list[str]) -> Iterator[str | None]:
        size = len(parts) // 2
        while size:
            for start in range(0, len(parts), size):
                yield self.pool.model.join(parts[:start] + parts[start + size :])
            size //= 2

    def _with_simpler_part(self, parts: list[str], index: int) -> Outcome | None:
        model = self.pool.model
        simpler = model.shrink(parts[index]) if self.runs_left > 0 else []
        texts = [model.join([*parts[:index], part, *parts[index + 1 :]]) for part in simpler]
        return self._first_failure(texts, screen=len(parts) == 1)

    def _first_failure(self, texts: Sequence[str | None], screen: bool = False) -> Outcome | None:
        fresh = [t for t in dict.fromkeys(texts) if t and t not in self.tried]
        for start in range(0, len(fresh), MOST_PARTS):
            if self.runs_left <= 0:
                break
            chunk = list(filter(self.pool.may_show, fresh[start : start + MOST_PARTS]))
            suspects = self._where_the_form_fails(self.pool.answer(chunk, "spare"))
            if screen:
                suspects = self._screened(suspects)
            while suspects and self.runs_left > 0:
                some, suspects = suspects[:AT_ONCE], suspects[AT_ONCE:]
                outcomes = self._take([probe for probe, _ in some])
                for (probe, predicted), outcome in zip(some, outcomes, strict=True):
                    self.tried.add(probe.input)
                    if outcome.verdict in SHRINKABLE and self._shows(probe, outcome, predicted):
                        return outcome
        return None

    def _where_the_form_fails(self, probes: list[Probe]) -> list[tuple[Probe, str]]:
        if self.form is None:
            return [(probe, ANYTHING) for probe in probes]
        [outputs] = self.pool.simulator.outputs([self.form], [probe.input for probe in probes])
        return [pair for pair in zip(probes, outputs, strict=True) if pair[0].answer != pair[1]]

    def _screened(self, suspects: list[tuple[Probe, str]]) -> list[tuple[Probe, str]]:
        """One run on many inputs joined together clears those that the program gets right."""
        if len(suspects) <= AT_ONCE:
            return suspects
        text, size = self.pool.model.join_most([probe.input for probe, _ in suspects])
        batches = self.pool.answer([text], "batch") if size > AT_ONCE else []
        if not batches or len(batches[0].parts) != size:
            return suspects
        [outcome] = self._take(batches)
        evidence = Evidence(self.candidate.examiner, batches, {0: printed(outcome)})
        if len(evidence.units) != size:
            return suspects
        failing = [suspects[n] for n in range(size) if evidence.errors >> n & 1]
        return failing + (suspects[size:] if failing else self._screened(suspects[size:]))

    def _shows(self, probe: Probe, outcome: Outcome, predicted: str) -> bool:
        evidence = Evidence(self.candidate.examiner, [probe], {0: printed(outcome)})
        return bool(evidence.fit([predicted]).hits)

    def _take(self, probes: list[Probe]) -> list[Outcome]:
        outcomes = self.candidate.take([probe.as_case() for probe in probes])
        timed_out = any(outcome.verdict == Verdict.TIME_LIMIT for outcome in outcomes)
        self.runs_left -= BUDGET // 2 if timed_out else len(probes)  # Waiting is dear.
        return outcomes
