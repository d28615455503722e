"""Running a suite on one program, as often as it takes to give every test a verdict."""

import os
import threading
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from grader.judge.kind import Watched
from grader.judge.verdicts import crash_report, unfinished
from grader.kinds.suites.adapter import Adapter, Files, Test
from grader.kinds.suites.defeat import REASONS
from grader.kinds.suites.events import CANARY, Event, Request, printed_by_tests
from grader.kinds.suites.failures import described
from grader.kinds.suites.forgery import prints_events, writes_report
from grader.load.kata.cases import Data, Input
from grader.load.submission import Submission
from grader.messages import N_, _
from grader.result import Verdict
from grader.run.blame import require_room, was_killed
from grader.run.memory_errors import LEAK, OVERRUN
from grader.run.sandbox.box import MB, Limits, Run

ENDED = N_("Your program ended before the test did. Use `return` to leave a function.")
SKIPPED = N_("The test was skipped for your program, so it has not passed.")
NEVER_RAN = N_("The test did not run. An earlier error, or your program, may have stopped it.")
VERDICTS = {
    "passed": Verdict.PASSED,
    "failed": Verdict.WRONG_ANSWER,
    "flooded": Verdict.OUTPUT_LIMIT,
    "uncompiled": Verdict.COMPILE_ERROR,
}
MOST_UNLISTED = 20  # Runs that may be lost to code that is no listed test.
LAPS_TO_LIST = 20  # A run's whole time in tests' limits, when their number is not yet known.


class Tested(NamedTuple):
    """How one test went."""

    verdict: Verdict
    error: str = ""
    share: Fraction = Fraction()  # Of its points, if it earns some though it fails.
    seconds: float = 0
    memory_mb: float = 0
    status: int = 0
    end: Event = Event("")  # As the harness told it, if the test got that far.


class Session:
    """A test that ends the run fails, and the run is repeated without it, for the shared state.

    With no `tests`, it finds out which there are. `limits` are those of each test.
    """

    def __init__(
        self,
        adapter: Adapter,
        files: Files,
        source: Submission,
        tests: Sequence[Test],
        runner: Callable[[Input, Limits], Run],
        limits: Limits,
        mode: str = "run",
    ) -> None:
        self.adapter, self.files, self.source, self.runner = adapter, files, source, runner
        self.tests, self.mode = {test.id: test for test in tests}, mode
        self.limits = limits._replace(lap=limits.cpu, cpu=limits.cpu * (len(tests) + LAPS_TO_LIST))
        noise = filter(None, (source.language.noise, adapter.framework.noise))
        self.language = source.language._replace(noise="|".join(noise))
        self.begun: dict[str, Test] = {}  # All that the harness has named, in order.
        self.verdicts: dict[str, Tested] = {}  # By the harness's ids.
        self.broken: dict[str, Tested] = {}  # By test file.
        self.fatal: dict[str, Tested] = {}  # The tests, steps and files that ended a run.
        self.defeats = {"report"} if writes_report(source, files) else set()
        self.is_over = False
        self._repeats: set[str] = set()  # Tests that were given a second chance.
        self._starts_afresh = False  # Whether the next run gives one.
        self._left = 3 * self.limits.cpu  # Seconds for all the runs.
        self._spare = 3 * limits.cpu  # Seconds for repeating what is already known.
        self._exit = Event("exit")  # Where the program ended the last run.
        self._lock = threading.Lock()

    def verdict(self, test: Test) -> Tested:
        """It runs no more than it must, so that a hopeless program can be given up on."""
        with self._lock:
            while not (self.is_over or self._is_known(test)):
                self._run()
        runs = [name for name, each in self.begun.items() if each.function == test.id]
        names = [test.id] if test.id in runs else [test.id, *runs]
        found = [self.verdicts[name] for name in names if name in self.verdicts]
        if found:
            return min(found, key=lambda t: (t.verdict == Verdict.PASSED, not t.end.always_equal))
        if whole := self.verdicts.get(test.function) or self.fatal.get(test.function):
            return whole  # Its runs could not be made.
        steps = (each for name, each in self.fatal.items() if name not in self.verdicts)
        last = next(steps, Tested(Verdict.RUNTIME_ERROR, _(NEVER_RAN)))
        return self.broken.get(test.file, last)

    def watch(self, test: Test, files: Sequence[tuple[str, Data]]) -> Watched:
        """A further run, of this test alone and with these files. No verdict is taken from it."""
        own = (name for name, each in self.begun.items() if test.id in (name, each.function))
        others = {*self.fatal, *self.begun, *self.tests}.difference([test.id, test.file], own)
        request = Request(os.urandom(12).hex(), sorted(others), self.mode)
        given = self.adapter.request(request, self.files)
        limits = self.limits._replace(lap_mark=request.token.encode())
        run = self.runner(given._replace(files=(*given.files, *files)), limits)
        events = self.adapter.events(run, request, self.files)
        ends = [e for e in events if e.event == "end" and not e.id.startswith(CANARY)]
        has_crashed = not ends or any(each.status == "error" for each in ends)
        answer = [(each.id, each.status, each.expected, each.actual) for each in ends]
        before = self.verdicts.get(test.id, Tested(Verdict.PASSED)).verdict
        needs_others = before != Verdict.PASSED and {each.status for each in ends} == {"passed"}
        printed = printed_by_tests(run.stdout, request.token)
        return Watched(run, printed, has_crashed, None if needs_others else answer)

    def finish(self, until: Callable[[], bool] = bool) -> None:
        while not (self.is_over or until()):
            self._run()

    def leave_out(self, fatal: Mapping[str, Tested]) -> None:
        """What has ended another session's runs need not be waited for again."""
        self.fatal |= fatal
        self.verdicts |= {name: fatal[name] for name in fatal.keys() & self.tests}

    def _is_known(self, test: Test) -> bool:
        """The last test waits for the end of a run, which may show a defeat."""
        if test.id not in self.verdicts or self.source.memory_check:
            return False
        return bool(self._waiting())

    def _run(self) -> None:
        known = self.verdicts if self._spare < 0 or self._starts_afresh else ()
        self._starts_afresh = False
        request = Request(os.urandom(12).hex(), [*{*self.fatal, *known}], self.mode)
        given = self.adapter.request(request, self.files)
        limits = self.limits._replace(lap_mark=request.token.encode())
        run = self.runner(given, limits)
        if was_killed(run):  # Perhaps by a machine that is short of memory.
            run = self.runner(given, limits)
        under_way = self._read(self.adapter.events(run, request, self.files), run)
        if prints_events(run.stdout, request.token):
            self.defeats.add("report")
        if under_way is None:
            self.is_over = True
            if not self.adapter.leaves_out:
                self._run_unreported(run)
        else:
            if run.status and not run.exceeded:
                require_room(run, limits)
            self._blame(under_way, run)
        may_leak = run.status in (LEAK, OVERRUN) or under_way is not None
        if self.is_over and self.source.memory_check and may_leak:
            self._blame_leaks(run if under_way is None else None)

    def _run_unreported(self, run: Run) -> None:
        """Each test that a command's report lacks is run alone, if the kata says how."""
        for test in self.tests.values():
            if test.id in self.verdicts or test.id in {t.function for t in self.begun.values()}:
                continue
            if self.adapter.selects(self.files) and self._left > 0:
                self.broken.clear()
                request = Request(os.urandom(12).hex(), only=test.name)
                run = self.runner(self.adapter.request(request, self.files), self.limits)
                self._read(self.adapter.events(run, request, self.files), run)
                self._left -= max(run.seconds, self.limits.lap * bool(run.exceeded))
            if run.exceeded and (verdict := unfinished(run, self.language)):
                self.verdicts.setdefault(test.id, Tested(verdict))
            elif test.file in self.broken:
                self.verdicts.setdefault(test.id, self.broken[test.file])

    def _blame_leaks(self, whole: Run | None) -> None:
        """A leak shows only as a run ends, so each test that has passed is run alone."""
        passed = [name for name, each in self.verdicts.items() if each.verdict == Verdict.PASSED]

        def leak_in(chosen: Collection[str]) -> Run | None:
            others = {*self.fatal, *self.begun, *self.tests}.difference(chosen)
            request = Request(os.urandom(12).hex(), [*others], self.mode)
            limits = self.limits._replace(lap_mark=request.token.encode())
            run = self.runner(self.adapter.request(request, self.files), limits)
            return run if run.status in (LEAK, OVERRUN) else None

        # A test that fails may never get to free what it has.
        if len(passed) < len(self.verdicts) or not whole:
            whole = leak_in(passed) if passed else None
        if not (whole and passed):
            return
        always = leak_in(())
        leaks = {name: run for name in passed if (run := always or leak_in([name]))}
        for name, run in (leaks or {passed[-1]: whole}).items():
            self.verdicts[name] = self.verdicts[name]._replace(
                verdict=Verdict.RUNTIME_ERROR,
                error=crash_report(run, self.language),
                status=run.status,
            )

    def _read(self, events: Iterable[Event], run: Run) -> list[str] | None:
        """The ids of what had begun and not ended, or None if the framework finished."""
        earlier, step = set(self.verdicts), ""
        under_way: list[str] = []
        self._exit = Event("exit")
        for event in events:
            if event.id.startswith(CANARY) and event.id not in self.tests:
                self.defeats |= {"runner"} if event.status == "passed" else set()
            elif event.event == "start":
                fields = {key: getattr(event, key) for key in Test._fields}
                self.begun.setdefault(event.id, Test(**fields))
                under_way, step = [*under_way, event.id], ""
            elif event.event == "end":
                under_way = [name for name in under_way if name != event.id]
                self._spare -= event.seconds if event.id in earlier else 0
                before = self.verdicts.get(event.id)
                if event.id not in earlier and not (before and before.verdict != Verdict.PASSED):
                    self.verdicts[event.id] = self._judged(event, run)
            elif event.event == "step":
                step = event.id
            elif event.event == "exit":
                self._exit = event
            elif event.event == "broken":
                self.broken.setdefault(event.file, self._judged(event, run))
            elif event.event == "defeated" and event.message in REASONS:
                self.defeats.add(event.message)
            elif event.event == "done":
                return under_way or None
        return under_way or ([step] if step else [])

    def _blame(self, under_way: Sequence[str], run: Run) -> None:
        """Each call leaves out something more, or ends the session."""
        verdict = unfinished(run, self.language)
        error = crash_report(run, self.language) if verdict == Verdict.RUNTIME_ERROR else ""
        if not verdict:
            ending = self._exit._replace(message=_(ENDED))
            error = described(ending, self.language, self.files.tests, self.source.files)
            summary = self.adapter.framework.summary
            if summary and writes_report(self.source, self.files, [summary]):
                self.defeats.add("report")
        death = Tested(
            verdict or Verdict.RUNTIME_ERROR,
            error,
            seconds=round(min(run.seconds, self.limits.lap), 3),
            memory_mb=round(run.memory / MB, 1),
            status=run.status,
        )
        waiting = self._waiting()
        culprit = next((name for name in reversed(under_way) if name not in self.fatal), "")
        is_shared = verdict in (Verdict.MEMORY_LIMIT, Verdict.OUTPUT_LIMIT)
        if culprit and is_shared and self.verdicts and culprit not in self._repeats:
            self._repeats.add(culprit)  # Earlier tests may have used the room, so it goes first.
            self._starts_afresh = True
        elif culprit:
            self.fatal[culprit] = death
            if culprit in self.begun:
                self.verdicts.setdefault(culprit, death)
        elif waiting and self._has_begun(waiting[0].file):  # In a set-up that was not announced.
            self.fatal[waiting[0].id] = self.verdicts[waiting[0].id] = death
        elif file := self._next_file(waiting):
            self.fatal[file] = self.broken[file] = death
        else:
            self._give_up(waiting, death)
        self._left -= max(run.seconds, self.limits.lap * (verdict == Verdict.TIME_LIMIT))
        if self._left < 0:
            self._give_up(self._waiting(), Tested(Verdict.TIME_LIMIT))
        unlisted = len(self.fatal.keys() - self.tests.keys() - self.files.tests.keys())
        # Once a test has passed, a run must reach the end, where a defeat may show.
        has_passed = any(each.verdict == Verdict.PASSED for each in self.verdicts.values())
        is_settled = bool(self.tests) and not (has_passed or self._waiting())
        self.is_over |= unlisted > MOST_UNLISTED or is_settled

    def _give_up(self, waiting: Sequence[Test], why: Tested) -> None:
        self.verdicts |= dict.fromkeys((test.id for test in waiting), why)
        self.is_over = True
        if not self.begun:
            self.fatal.setdefault("", why)

    def _waiting(self) -> list[Test]:
        done: Collection[str] = self.verdicts.keys() | self.fatal.keys()
        left = (t for t in self.tests.values() if t.id not in done and t.function not in done)
        return [test for test in left if test.file not in self.broken]

    def _has_begun(self, file: str) -> bool:
        return any(self.tests.get(name, each).file == file for name, each in self.begun.items())

    def _next_file(self, waiting: Sequence[Test]) -> str:
        files = [test.file for test in waiting] if self.tests else self.files.tests
        return next((f for f in files if f not in self.broken and not self._has_begun(f)), "")

    def _judged(self, event: Event, run: Run) -> Tested:
        verdict, share = VERDICTS.get(event.status, Verdict.RUNTIME_ERROR), Fraction()
        error = ""
        if event.status == "skipped":
            verdict, error = Verdict.WRONG_ANSWER, _(SKIPPED)
        elif verdict != Verdict.PASSED:
            suite = {**self.files.support, **self.files.tests}
            error = described(event, self.language, suite, self.source.files)
            starved = run._replace(status=1, exceeded="", stderr=event.message.encode())
            if event.status == "error":
                verdict = unfinished(starved, self.language) or verdict
        weight = self.begun[event.id].weight if event.id in self.begun else None
        if event.score is not None and weight:
            share = min(
                max(Fraction(str(event.score)) / Fraction(str(weight)), Fraction()), Fraction(1)
            )
            if share < 1 and verdict == Verdict.PASSED:
                verdict = Verdict.WRONG_ANSWER
                error = _(
                    "The test gives {score} of its {most} points.",
                    score=f"{event.score:g}",
                    most=f"{weight:g}",
                )
        measures = round(event.seconds, 3), round(run.memory / MB, 1)
        return Tested(verdict, error, share, *measures, end=event)
