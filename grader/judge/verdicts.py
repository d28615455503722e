"""A student's program, put to cases and given a verdict on each."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from grader.build.compiler import without_noise
from grader.judge.examiner import Examiner
from grader.load.cases import Case, Data, as_text
from grader.load.languages import Language
from grader.result import Verdict
from grader.run.runner import Runner, limits_for
from grader.sandbox.box import MB, Limits, Run

KEPT_BYTES = 1 << 15
HOPELESS_AFTER = 3
LIMIT_VERDICTS = {
    "cpu": Verdict.TIME_LIMIT,
    "wall": Verdict.TIME_LIMIT,
    "memory": Verdict.MEMORY_LIMIT,
    "output": Verdict.OUTPUT_LIMIT,
}
# Minus a signal's number, or a Windows exception code.
CRASHES = {
    (-11, -7, 0xC0000005): "Segmentation fault: it used memory that is not its own. Look for an "
    "index outside an array, a bad pointer or a missing `&`, or recursion that never ends.",
    (-8, 0xC0000094): "Arithmetic fault: look for a division, or a remainder, by zero.",
    (-4, -5): "Illegal instruction: look for a function that ends without returning its value.",
    (-6,): "It aborted, as after an uncaught exception or a failed assertion.",
    (-25,): "It wrote a file that is too large.",
    (0xC00000FD,): "Stack overflow: look for recursion that never ends.",
}


class Outcome(NamedTuple):
    case: Case
    verdict: Verdict
    seconds: float = 0
    memory_mb: float = 0
    output: str = ""
    clipped: bool = False
    error: str = ""  # What a crash printed, or why the checker refused the output.

    @property
    def failed(self) -> bool:
        return self.verdict not in (Verdict.PASSED, Verdict.SKIPPED)


class Candidate(NamedTuple):
    """A built program, and the examiner that it faces."""

    runner: Runner
    language: Language
    examiner: Examiner

    def take(self, cases: Sequence[Case], kept: int = KEPT_BYTES) -> list[Outcome]:
        return self.runner.run_all(cases, self._task, lambda c, run: self.judge(c, run, kept))

    def take_or_skip(self, cases: Sequence[Case]) -> list[Outcome]:
        """Like `take`, but gives up on a program that cannot finish the smallest inputs."""
        ordered = sorted(cases, key=lambda case: (case.large, case.input.size))
        count = HOPELESS_AFTER + -HOPELESS_AFTER % self.runner.jobs  # Leaves no worker idle.
        outcomes, rest = self.take(ordered[:count]), ordered[count:]
        rest.reverse()  # The longest first, so that the workers finish together.
        if all(outcome.verdict == Verdict.TIME_LIMIT for outcome in outcomes[:HOPELESS_AFTER]):
            outcomes += [Outcome(case, Verdict.SKIPPED) for case in rest]
        else:
            outcomes += self.take(rest)
        by_name = {outcome.case.name: outcome for outcome in outcomes}
        return [by_name[case.name] for case in cases]

    def limits(self, answer_size: int = 0) -> Limits:
        return limits_for(self.examiner.kata, self.language, answer_size)

    def judge(self, case: Case, run: Run, kept: int = KEPT_BYTES) -> Outcome:
        error = ""
        if verdict := unfinished(run, self.language):
            error = crash_report(run, self.language) if verdict == Verdict.RUNTIME_ERROR else ""
        elif (objection := self.examiner.objection(case, run.stdout)) is not None:
            verdict, error = Verdict.WRONG_ANSWER, objection
        output = as_text(run.stdout[:kept]) if verdict or not case.large else ""
        measures = round(run.seconds, 3), round(run.memory / MB, 1)
        clipped = len(run.stdout) > kept
        return Outcome(case, verdict or Verdict.PASSED, *measures, output, clipped, error)

    def _task(self, case: Case) -> tuple[Data, Limits]:
        return case.input, self.limits(case.answer.size)


def unfinished(run: Run, language: Language) -> Verdict | None:
    """The verdict on a run that did not end well, whatever it printed."""
    if run.exceeded:
        return LIMIT_VERDICTS[run.exceeded]
    if run.status == 0:
        return None
    starved = language.out_of_memory and re.search(language.out_of_memory, as_text(run.stderr))
    return Verdict.MEMORY_LIMIT if starved else Verdict.RUNTIME_ERROR


def crash_report(run: Run, language: Language) -> str:
    printed = without_noise(as_text(run.stderr), language).strip("\n")
    return "\n".join(filter(None, (printed, how_it_ended(run.status, explained=bool(printed)))))


def how_it_ended(status: int, explained: bool) -> str:
    for statuses, sentence in CRASHES.items():
        if status in statuses:
            return sentence
    if status < 0:
        return f"It was stopped by signal {-status}."
    if explained:
        return "" if status == 1 else f"It ended with exit status {status}."
    return f"It ended with exit status {status}, not 0. If it has a `main`, does that return 0?"
