"""Trying a package's programs in the sandbox, to find their languages and their speed."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.authoring.importing.source import Refusal
from grader.build.compiler import CompileFailure, build
from grader.errors import KataError, MachineError
from grader.judge.examiner import Examiner
from grader.judge.verdicts import Candidate
from grader.load.cases import Case
from grader.load.kata import Kata
from grader.load.languages import Language
from grader.load.shell import is_scripted
from grader.result import Verdict
from grader.run.runner import Runner
from grader.sandbox.modes import Sandbox

VALIDATOR_CASES = 20
UNKNOWN = "it is in no language that the grader knows"
NONSENSE = (b"", b"-7 nonsense\n")


class Trial(NamedTuple):
    problem: str  # Empty if it passed every case that it was given.
    language: str = ""
    seconds: Mapping[str, float] = {}  # By case, divided by the language's time factor.

    @property
    def slowest(self) -> float:
        return max([0.001, *self.seconds.values()])


def languages_for(path: Path, kata: Kata) -> list[Language]:
    """Those that the endings allow, led by one that a `#!` line names."""
    files = [file for file in (path, *path.rglob("*")) if file.is_file()]
    endings = {file.suffix.lower() for file in files}
    starts = [file.read_bytes()[:100].partition(b"\n")[0] for file in files]
    shebangs = b"".join(line for line in starts if line.startswith(b"#!"))
    fitting = [each for each in kata.languages.by_id.values() if endings & set(each.endings)]
    return sorted(fitting, key=lambda each: -len(each.id) * (each.id.encode() in shebangs))


def validator_language(kata: Kata, sandbox: Sandbox, notes: list[str]) -> str | None:
    """The one in which it works best. Old code may run as a newer dialect until it must reject."""
    assert kata.validator
    cases = sorted(kata.cases, key=lambda case: case.input.size)[:VALIDATOR_CASES]
    probes = [(case, case.answer.read(), True) for case in cases]
    probes += [(cases[0], output, False) for output in NONSENSE]
    fitting = [each.id for each in languages_for(kata.validator, kata)]
    marks: dict[str | None, int] = {}
    reasons: dict[str | None, str] = {}
    for language in [None] if is_scripted(kata.validator) else fitting:
        with Examiner(kata._replace(validator_language=language), sandbox, 1) as examiner:
            try:
                examiner.runner(kata.validator, language)
            except (KataError, MachineError) as error:
                reasons[language] = _reason(error)
                continue
            for case, output, is_answer in probes:
                try:
                    accepted = examiner.objection(case._replace(hidden=False), output) is None
                    marks[language] = marks.get(language, 0) + (accepted or not is_answer)
                except KataError as error:
                    reasons[language] = _reason(error)
        if marks.get(language) == len(probes):
            break
    if not marks:
        reason = next(iter(reasons.values()), UNKNOWN)
        raise Refusal(f"its output validator does not work here: {reason}")
    best = max(marks, key=marks.__getitem__)
    if best in reasons:
        notes.append(f"Some outputs will stop grading with an error, as in {reasons[best]}.")
    return best


def try_program(
    path: Path, examiner: Examiner, cases: Sequence[Case], budget: float, accepted: bool
) -> Trial:
    """Run it, in the first language that fits, until it fails or has used `budget` seconds."""
    # Any other failure may come of the wrong dialect.
    final = ("", Verdict.TIME_LIMIT) if accepted else ("", Verdict.TIME_LIMIT, Verdict.WRONG_ANSWER)
    trials = []
    for language in languages_for(path, examiner.kata):
        try:
            trials.append(_trial(path, language, examiner, cases, budget))
        except (KataError, MachineError) as error:
            trials.append(Trial(_reason(error).partition("\n")[0]))
        if trials[-1].problem in final:
            return trials[-1]
    return trials[0] if trials else Trial(UNKNOWN)


def _trial(
    path: Path, language: Language, examiner: Examiner, cases: Sequence[Case], budget: float
) -> Trial:
    seconds: dict[str, float] = {}
    jobs = examiner.jobs
    with build(examiner.load(path, language.id), examiner.sandbox) as built:
        if isinstance(built, CompileFailure):
            return Trial(Verdict.COMPILE_ERROR)
        with Runner(examiner.sandbox, built, jobs) as runner:
            candidate = Candidate(runner, language, examiner)
            for start in range(0, len(cases), jobs):
                for outcome in candidate.take(cases[start : start + jobs]):
                    if outcome.failed:
                        return Trial(outcome.verdict)
                    seconds[outcome.case.name] = outcome.seconds / language.time_factor
                if sum(seconds.values()) * language.time_factor > budget:
                    break
    return Trial("", language.id, seconds)


def _reason(error: KataError | MachineError) -> str:
    text = error.faults[0].message if isinstance(error, KataError) else str(error)
    return "\n".join(text.splitlines()[:6]).rstrip(".")
