"""Running many mutants of a program, on cases of any kind."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from grader.explain.attempt import Attempt
from grader.explain.finding import Place
from grader.explain.runner import ENDLESS, FINISHED
from grader.explain.source.files import Source, read_sources
from grader.explain.source.mutants.batch import CRASH, LOOP, Mode, Result, Trial
from grader.explain.source.mutants.building import Built, build, switchboards
from grader.explain.source.mutants.host import Host, Request
from grader.explain.source.mutants.mutant import LINES_A_FILE
from grader.explain.source.mutants.mutant import Edit as Edit
from grader.explain.source.mutants.mutant import Mutant as Mutant
from grader.explain.source.mutants.replay import Replay
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case, Input
from grader.result import Verdict

FEW_STEPS = 5000  # Any mutant may take these.
LENIENCE = 10  # It may also take this many times the unchanged program's.
LOOP_STEPS = 200_000  # Enough to tell which loop does not end.
MEASURED_CASES, MEASURING_SECONDS = 30, 1.5
FRAMEWORK_SECONDS = 2  # More, for a host to load a test framework.
WORTH_A_START = 3  # Ordinary runs that it must replace, where a host is started for each batch.
AT_ONCE = 300  # Trials, where they need several batches, so that the first are run first.


class Reply(NamedTuple):
    passed: bool
    status: str  # `ok`, `crash` or `loop`.
    notes: bytes  # What the edits' code gave to `kata_note`.


class Mutants:
    def __init__(self, attempt: Attempt, sources: Sequence[Source], built: Built) -> None:
        self.attempt, self._sources, self._sites = attempt, sources, built.sites
        self.usable = set(built.sites)  # The indexes of the edits that were built.
        self.seconds = 0.0  # Of CPU time, in all its runs.
        self._host, self._replay = Host(attempt.guide.mutants), Replay(attempt.judge, built.program)
        self._many_steps = int(attempt.guide.mutants["steps"])
        self._taken: dict[Input, int] = {}  # The unchanged program's steps.
        self._unchanged: dict[Input, Result] = {}
        self.is_exact = False  # Whether the host has shown just what the ordinary runs did.

    @property
    def shares_runs(self) -> bool:
        """Whether one run of a mutant gives its verdicts on all the failing cases."""
        requests = (self._replay.request(each.case) for each in self.attempt.failures[:1])
        return any(each and each.is_suite for each in requests)

    def can_run(self, case: Case) -> bool:
        request = self._replay.request(case)
        return bool(request and self._host.command(request.program))

    def can_join(self, one: int, other: int) -> bool:
        """Whether both edits can be on at once."""
        first, second = sorted((self._sites[one], self._sites[other]))
        return first.file != second.file or (first != second and first.end <= second.start)

    def run(self, trials: Sequence[tuple[Mutant, Case]], steps: int, seconds: float) -> list[Reply]:
        """A reply for each, or for the first of them if the CPU time runs out.

        A mutant is stopped after so many `steps`. With 0, that depends on the program's own.
        """
        results = self._results(trials, steps, seconds)
        return [self._reply(case, each) for (_, case), each in zip(trials, results, strict=False)]

    def loop_on(self, case: Case) -> Place | None:
        """The loop that never ends. Of the outermost that still turn, it turns the least."""
        results = self._results([(Mutant(), case)], LOOP_STEPS, 2)
        if not results or results[0].ending != LOOP:
            return None
        turns: dict[int, dict[int, int]] = defaultdict(dict)  # By a file's index, and a line.
        for loop, count in re.findall(rb"(\d{1,15}) (\d{1,15})", results[0].output):
            index, line = divmod(int(loop), LINES_A_FILE)
            turns[index][line] = int(count)
        running = [
            (turns[index][line], Place(board.source.name, line))
            for index, board in enumerate(switchboards(self.attempt, self._sources).values())
            for line in board.outermost_loops(turns[index])
        ]
        return min(running)[1] if running else None

    def shortcut(self, cases: Sequence[Case], inputs: Sequence[Input]) -> dict[int, Outcome]:
        """For the runner: the unchanged program's outcomes, where it ends well or crashes."""
        asked = (case._replace(input=given) for case, given in zip(cases, inputs, strict=True))
        new = [each for each in asked if not each.large and each.input not in self._unchanged]
        if len(new) >= (1 if self._host.stays else WORTH_A_START):
            before, budget = self.seconds, self.attempt.budget
            results = self._results([(Mutant(), each) for each in new], 0, MEASURING_SECONDS)
            self._unchanged.update(zip((each.input for each in new), results, strict=False))
            budget.seconds -= self.seconds - before  # It is the explainer's time, not the search's.
            self.seconds = before
        found = {}
        for index, (case, given) in enumerate(zip(cases, inputs, strict=True)):
            result = self._unchanged.get(given)
            if result and result.ending == CRASH:
                found[index] = Outcome(case, Verdict.RUNTIME_ERROR)
            elif result and (outcome := self._ordinary(case, given, result)):
                found[index] = outcome
        return found

    def _ordinary(self, case: Case, given: Input, result: Result) -> Outcome | None:
        """Only if it has ended well, as a host keeps no error's text."""
        outcome = None if result.ending else self._replay.outcome(case, given, result)
        return outcome if outcome and outcome.verdict in FINISHED else None

    def is_faithful(self) -> bool:
        """Whether the unchanged program fares with the host as it did when it was marked."""
        outcomes = [each for each in self.attempt.outcomes if not each.case.large]
        outcomes.sort(key=lambda each: (not each.failed, each.case.input.size))
        outcomes = [each for each in outcomes if each.verdict not in (*ENDLESS, Verdict.SKIPPED)]
        half = MEASURED_CASES // 2
        outcomes = [*outcomes[:half], *outcomes[half:][-half:]]
        outcomes = [each for each in outcomes if self.can_run(each.case)]
        differing = self._measure(outcomes)
        if self._replay.wants_rehearsal:
            self._replay.rehearse(outcomes[0].case)
            differing = self._measure(outcomes)
        if differing and self.shares_runs:
            self._host = self._host._replace(suite_mode=Mode.WHOLE_SUITE)
            differing = self._measure(outcomes)
        # What is read from unset memory may differ from one build to another.
        return differing <= (0 if self.shares_runs else len(outcomes) // 3)

    def _measure(self, outcomes: Sequence[Outcome]) -> int:
        """Counts the unchanged program's steps. Returns how many verdicts differ from these."""
        trials = [(Mutant(), each.case) for each in outcomes]
        seconds = MEASURING_SECONDS + FRAMEWORK_SECONDS * self.shares_runs
        results = self._results(trials, self._many_steps, seconds)
        pairs = list(zip(outcomes, results, strict=False))
        again = [(o, self._ordinary(o.case, o.case.input, result)) for o, result in pairs]
        shown = [
            (old.verdict, old.output) == (new.verdict, new.output) for old, new in again if new
        ]
        self.is_exact = bool(shown) and all(shown)
        differing = 0
        for outcome, result in pairs:
            self._taken[outcome.case.input] = result.steps
            if result.ending == CRASH:
                differing += outcome.verdict in FINISHED
            elif result.ending != LOOP:
                differing += self._reply(outcome.case, result).passed == outcome.failed
        return differing

    def _reply(self, case: Case, result: Result) -> Reply:
        if result.ending == LOOP:
            return Reply(False, "loop", result.notes)
        passed = self._replay.passes(case, result)
        return Reply(passed, "ok" if passed or not result.ending else "crash", result.notes)

    def _steps(self, case: Case) -> int:
        if case.large:
            return LENIENCE * self._many_steps
        taken = self._taken.get(case.input, max(self._taken.values(), default=FEW_STEPS))
        return FEW_STEPS + min(LENIENCE * taken, taken + self._many_steps)

    def _results(
        self, trials: Sequence[tuple[Mutant, Case]], steps: int, seconds: float
    ) -> list[Result]:
        keys: list[tuple[Mutant, int]] = []
        wanted: dict[tuple[Mutant, int], tuple[Request, Trial]] = {}
        for mutant, case in trials:
            request = self._replay.request(case)
            keys.append(key := (mutant, id(request)))
            if request and key not in wanted:
                switches = tuple((self._sites[n].id, n + 1) for n in mutant.edits)
                most = steps or self._steps(case)
                wanted[key] = request, Trial(request.given, most, mutant.words, switches)
        known = dict(zip(wanted, self._hosted([*wanted.values()], seconds), strict=False))
        results = []
        for key in keys:
            if key in wanted and key not in known:
                break
            results.append(known.get(key, Result(CRASH)))
        return results

    def _hosted(self, trials: list[tuple[Request, Trial]], seconds: float) -> list[Result]:
        deadline = self.seconds + seconds
        groups = [self._host.group(request) for request, _ in trials]
        size = AT_ONCE if len(set(groups)) > 1 else len(trials)
        batches: dict[object, list[int]] = defaultdict(list)
        for index, group in enumerate(groups):
            batches[index // size, group].append(index)
        found: dict[int, Result] = {}
        for waiting in batches.values():
            while waiting and (left := deadline - self.seconds) > 0:
                first, batch = trials[waiting[0]][0], [trials[index][1] for index in waiting]
                results, used = self._host.run(first, batch, left)
                found.update(zip(waiting, results, strict=False))
                self.seconds += used
                self.attempt.budget.spend_from_total(used)
                waiting = waiting[len(results) :]
        count = next((index for index in range(len(trials)) if index not in found), len(trials))
        return [found[index] for index in range(count)]


def build_mutants(attempt: Attempt, edits: Sequence[Edit]) -> Mutants | None:
    """The best edits come first. None if the language, or this program, does not allow it."""
    sources = read_sources(attempt)
    has_host = attempt.guide.mutants and "mutants" in attempt.guide.variants
    if not (sources and has_host and (built := build(attempt, sources, edits))):
        return None
    mutants = Mutants(attempt, sources, built)
    if not mutants.is_faithful():
        return None
    program = attempt.program
    is_plain = not (mutants.shares_runs or program.source.memory_check)
    if program.language.time_factor > 1 and mutants.is_exact and is_plain:
        attempt.runner.shortcut = mutants.shortcut
    return mutants
