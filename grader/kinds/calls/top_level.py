"""Gets a harness past the code outside a student's functions, whatever that code does.

A program is first run `plain`. If it does not get as far as the call, it is loaded with no call,
`guarded`: each piece of top-level code says when it begins, and the one that fails or never ends
is left out of the next try. If that cannot be done, the call is made `anyway`, after the failure.
Python's harness has its guards even in a plain run.
"""

import functools
import threading
from collections.abc import Callable
from typing import NamedTuple

from grader.judge.kind import Runner
from grader.kinds.calls import protocol
from grader.load.kata.cases import Input
from grader.load.languages.harnesses import harness_for
from grader.load.submission import Submission
from grader.run.sandbox.box import Limits, Run

MOST_SKIPPED = 100
MOST_ENDLESS = 8  # Finding each takes a whole time limit.
NOTICEABLE = 1 / 4  # Of a limit. Less than this is the runtime's own start.


class Plan(NamedTuple):
    """How to load a program."""

    mode: protocol.Mode = "plain"
    skipped: tuple[str, ...] = ()
    seconds: float = 0  # What loading takes, which is added to the call's limits.
    printed: int = 0


class Loader:
    """Makes calls to one program. Any thread may use it."""

    def __init__(
        self,
        source: Submission,
        asked: str,
        limits: Limits,
        run_plain: Runner,
        build: Callable[[Submission], Runner | None],
    ) -> None:
        """Loading has these `limits` to itself. `build` gives None for what does not compile."""
        self._source, self._asked, self._limits = source, asked, limits
        self._run_plain, self._build = run_plain, build
        self._harness = harness_for(source.language.id)
        # Top-level code may read a case's files and input, so these two are by those.
        self._plans: dict[str, Plan] = {}
        self._failures: dict[str, dict[str, Run]] = {}  # Of each piece that is left out.
        self._lock = threading.Lock()

    def run(self, given: Input, call: str, limits: Limits, unbuffered: bool) -> Run:
        """`call` is as the harness reads it."""
        key = _key(given)
        tried = self._plans.get(key, Plan())
        run = self._run(given, call, tried, limits, unbuffered)
        if protocol.has_loaded(run.stdout) and run.exceeded in ("", "memory"):
            return run
        with self._lock:
            if key not in self._plans:
                self._plans[key] = self._plan(given, self._failures.setdefault(key, {}))
        plan = self._plans[key]
        return run if plan == tried else self._run(given, call, plan, limits, unbuffered)

    def failures(self, given: Input) -> dict[str, Run]:
        """How each piece that was left out for this input had ended, by its id."""
        with self._lock:
            return self._failures.get(_key(given), {})

    def _plan(self, given: Input, failures: dict[str, Run]) -> Plan:
        def load(plan: Plan) -> Run:
            nothing = b"None".hex() if self._harness.native else "N"
            return self._run(given, nothing, plan, self._limits, False)

        plan = Plan()
        run = load(plan)
        if not protocol.has_loaded(run.stdout) and self._harness.guards and self._run_guarded:
            run = load(plan := Plan("guarded"))
        while not protocol.has_loaded(run.stdout):
            piece = protocol.unfinished_piece(run.stdout)
            endless = sum(bool(each.exceeded) for each in failures.values())
            if piece in ("", *failures) or len(failures) >= MOST_SKIPPED or endless >= MOST_ENDLESS:
                failures.clear()
                return Plan() if run.exceeded or self._harness.native else Plan("anyway")
            failures[piece] = run
            run = load(plan := plan._replace(skipped=(*plan.skipped, piece)))
        seconds = run.seconds if run.seconds > NOTICEABLE * self._limits.cpu else 0
        printed = len(run.stdout) if len(run.stdout) > NOTICEABLE * self._limits.output else 0
        return plan._replace(seconds=seconds, printed=printed)

    def _run(self, given: Input, call: str, plan: Plan, limits: Limits, unbuffered: bool) -> Run:
        request = protocol.request(given, call, self._asked, plan.mode, plan.skipped)
        limits = limits._replace(cpu=limits.cpu + plan.seconds, output=limits.output + plan.printed)
        runner = (plan.mode == "guarded" and self._run_guarded) or self._run_plain
        run = runner(request, limits, unbuffered)
        return run._replace(seconds=max(0, run.seconds - plan.seconds))

    @functools.cached_property
    def _run_guarded(self) -> Runner | None:
        from grader.kinds.calls.guards import guarded  # Few programs need a parser.

        source = guarded(self._source)
        return self._build(source) if source.files != self._source.files else None


def _key(given: Input) -> str:
    return Input(given.stdin, files=given.files).key
