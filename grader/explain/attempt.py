"""What an explainer is given."""

import functools
import itertools
import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, TypeVar

from grader.errors import MachineError
from grader.explain.finding import Finding, Place
from grader.explain.guide import Guide, load_guide
from grader.explain.probes.evidence import Evidence, observe
from grader.explain.probes.pool import Pool
from grader.judge.judge import Judge
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case, Input
from grader.result import Verdict
from grader.run.program import Program
from grader.run.sandbox.box import Limits
from grader.text import decode

T = TypeVar("T")
# Each explainer's budget. The seconds are of CPU time, so a busy machine finds the same things.
RUNS, SECONDS = 80, 1.5
ALL_SECONDS = 5  # For all of them together. It binds where a language is slow to start.
FINISHED = (Verdict.PASSED, Verdict.WRONG_ANSWER)
ENDLESS = (Verdict.TIME_LIMIT, Verdict.OUTPUT_LIMIT, Verdict.MEMORY_LIMIT)


class OutOfBudget(Exception):
    """Ends an explainer. What it has found so far is kept."""


class Attempt:
    """A failing program and how it fared. It holds no hidden case, so none can leak."""

    def __init__(
        self, judge: Judge, program: Program, outcomes: Sequence[Outcome], pool: Pool, quick: bool
    ) -> None:
        self.judge, self.kata, self.program, self.pool = judge, judge.kata, program, pool
        self.quick = quick  # Whether to leave out what is costly.
        self.outcomes = [outcome for outcome in outcomes if not outcome.case.hidden]
        self.failures = sorted((each for each in self.outcomes if each.failed), key=size_of)
        self.findings: list[Finding] = []  # Those of the explainers that came earlier.
        self._shared: dict[object, Any] = {}
        self.seconds_left: float = ALL_SECONDS
        self.renew_budget()

    def renew_budget(self, seconds: float = SECONDS, at_least: float = 0) -> None:
        self._runs, self._seconds = RUNS, max(min(seconds, self.seconds_left), at_least)

    def spend(self, seconds: float) -> None:
        """Work that a cache may save has a set price, so that findings never depend on that."""
        self._seconds -= seconds
        self.seconds_left -= seconds

    def can_build(self, count: int = 1) -> bool:
        return self.seconds_left >= count * self.guide.build_seconds

    @property
    def explained(self) -> bool:
        return any(finding.complete for finding in self.findings)

    @property
    def lead(self) -> Finding | None:
        """The finding that a report would begin with."""
        return min((f for f in self.findings if f.message), key=lambda f: f.kind, default=None)

    @property
    def wrong(self) -> list[Outcome]:
        """The failures in which the output is whole, and is what was wrong."""
        whole = (each for each in self.failures if each.case.plain and not each.clipped)
        return [each for each in whole if each.verdict == Verdict.WRONG_ANSWER]

    @property
    def of_calls(self) -> bool:
        return any(each.case.input.kind.returns_value for each in self.failures)

    @property
    def names_a_trap(self) -> bool:
        return any(finding.title for finding in self.findings)

    def found(self, *ids: str) -> bool:
        return any(finding.id in ids for finding in self.findings)

    @functools.cached_property
    def prompts(self) -> str:
        """The questions with which every expected output begins, if the cases hold any."""
        answers = {each.case.answer.text() for each in self.outcomes if each.case.small}
        columns = map(set, zip(*answers, strict=False))
        shared = "".join(map(min, itertools.takewhile(lambda each: len(each) == 1, columns)))
        asked = re.match(r"(?s).*[>:?]", shared) if len(answers) > 1 else None
        return asked[0] if asked and len(re.findall(r"[^\W\d]+", asked[0])) > 2 else ""

    def texts(self, outcome: Outcome) -> tuple[str, str]:
        """The expected output and the program's, without those questions if it asks them too."""
        both = outcome.case.answer.text(), outcome.output
        pattern = r"\s*" + r"\s*".join(map(re.escape, self.prompts.split())) + " *"
        if self.prompts and all(re.match(pattern, text) for text in both):
            return re.sub(pattern, "", both[0], count=1), re.sub(pattern, "", both[1], count=1)
        return both

    @functools.cached_property
    def guide(self) -> Guide:
        return load_guide(self.program.language)

    @functools.cached_property
    def evidence(self) -> Evidence:
        """The program's answers to the pool's probes."""
        return self.evidence_of(self.program)

    def evidence_of(self, program: Program) -> Evidence:
        known = self.outcomes if program is self.program else ()
        run = functools.partial(self._run, program=program)
        evidence = observe(self.judge, run, self.pool.probes, known)
        self.renew_budget()
        return evidence

    @functools.cached_property
    def variations(self) -> list[Outcome]:
        """The program's outcomes on as many of the pool's variations as one budget allows."""
        cases = [] if self.quick else self.pool.variations
        return self.within_budget([case for case in cases if self.can_take(case)])

    def within_budget(self, cases: Sequence[Case]) -> list[Outcome]:
        """The outcomes of as many of these as a budget of their own allows."""
        outcomes = []
        self.renew_budget()
        for start in range(0, len(cases), 4):
            if self._seconds > 0:
                outcomes += self.try_cases(cases[start : start + 4])
        self.renew_budget()
        return outcomes

    def can_take(self, case: Case) -> bool:
        """A made-up call may hold a value that this language has no type for."""
        return not self.judge.unfit([case], self.program.language)

    def try_cases(
        self, cases: Sequence[Case], program: Program | None = None, instead: Sequence[Input] = ()
    ) -> list[Outcome]:
        """Run further inputs, which never affect the mark. Raises OutOfBudget when it is spent.

        With `instead`, those inputs are run, and judged as if they were the cases' own.
        """
        if self._runs <= 0 or self._seconds <= 0:
            raise OutOfBudget
        self._runs -= len(cases)
        return self._run(cases, program, instead)

    def limits(self, case: Case) -> Limits:
        """A small input is given up on sooner than when it is marked."""
        limits = self.judge.limits(self.program, case)
        times = [each.seconds for each in self.outcomes if each.verdict in FINISHED]
        patience = 0.25 * self.program.language.time_factor + 3 * max(times, default=0)
        return limits if case.large else limits._replace(cpu=min(limits.cpu, patience))

    def variant(self, name: str = "", files: Mapping[str, bytes] = {}) -> Program | None:
        """The program built in the guide's way of that name, or with other sources.

        None if the language or this machine has no such way, or the budget is spent. Raises
        CompileError.
        """
        source = self.program.source
        language = self.guide.variants.get(name) if name else source.language
        if language is None or not self.can_build():
            return None
        self.seconds_left -= self.guide.build_seconds
        source = source._replace(language=language, files={**source.files, **files})
        try:
            # A runner that compiles each mutant for itself also makes the calls itself.
            if name == "mutants" and not (self.of_calls and "switch" in self.guide.code):
                return self.judge.enter_context(
                    Program(source, self.judge.sandbox, self.judge.jobs)
                )
            return self.judge.enter_context(self.judge.start(source))
        except MachineError:
            return None

    def once(self, make: Callable[..., T], *arguments: Hashable) -> T:
        """Something costly that several explainers need. `make` is given the attempt first."""
        if (make, arguments) not in self._shared:
            self._shared[make, arguments] = make(self, *arguments)
        made: T = self._shared[make, arguments]
        return made

    def place_in(self, text: str, last: bool = False) -> Place | None:
        """The first line of the student's own that a compiler's or a crash's text names."""
        files = {name.rpartition("/")[2]: name for name in self.program.source.files}
        names = "|".join(map(re.escape, files))
        # A long folder in front is the runtime's: its `random.py` is not the student's.
        mentions = re.finditer(rf'([^\s"(]*?)(?<![\w.-])({names})(?:", line |:line |:)(\d+)', text)
        own = [
            Place(files[m[2]], int(m[3])) for m in mentions if not re.search("/(lib|include)", m[1])
        ]
        return own[-1 if last else 0] if own else None

    def code_at(self, place: Place) -> str:
        lines = decode(self.program.source.files[place.file]).split("\n")
        return "".join(lines[place.line - 1 : place.line]).strip()[:200]

    def _run(
        self, cases: Sequence[Case], program: Program | None = None, instead: Sequence[Input] = ()
    ) -> list[Outcome]:
        program, inputs = program or self.program, instead or [case.input for case in cases]
        tasks = [(given, self.limits(case)) for given, case in zip(inputs, cases, strict=True)]
        outcomes = program.run_all(
            tasks, lambda n, run: self.judge.outcome(program, cases[n], run, given=inputs[n])
        )
        # A program that sleeps costs the student as much as one that loops.
        seconds = sum(
            limits.cpu if each.verdict == Verdict.TIME_LIMIT else each.seconds
            for each, (_, limits) in zip(outcomes, tasks, strict=True)
        )
        self.spend(seconds)
        return outcomes


def size_of(outcome: Outcome) -> int:
    return outcome.case.input.size
