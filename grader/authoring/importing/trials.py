"""Trying a package's programs in the sandbox, to find their languages and their speed."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.authoring.importing.drafts import reason_of
from grader.authoring.importing.source import CannotImport
from grader.errors import KataError, MachineError
from grader.judge.judge import Judge
from grader.load.kata.cases import Case
from grader.load.kata.kata import Kata
from grader.load.languages.table import Language, named_first
from grader.load.shell import is_scripted
from grader.result import Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.modes import Sandbox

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
    fitting = [each for each in kata.languages.by_id.values() if endings & set(each.endings)]
    return named_first(fitting, map(Path.read_bytes, files))


def validator_language(kata: Kata, sandbox: Sandbox, notes: list[str]) -> str | None:
    """The one in which it works best. Old code may run as a newer dialect until it must reject."""
    assert kata.validator
    cases = sorted(kata.cases, key=lambda case: case.input.size)[:VALIDATOR_CASES]
    probes = [(case, case.answer.output.read(), True) for case in cases]
    probes += [(cases[0], output, False) for output in NONSENSE]
    fitting = [each.id for each in languages_for(kata.validator.path, kata)]
    marks: dict[str | None, int] = {}
    reasons: dict[str | None, str] = {}
    for language in [None] if is_scripted(kata.validator.path) else fitting:
        with Judge(
            kata._replace(validator=kata.validator._replace(language=language)), sandbox, 1
        ) as judge:
            try:
                judge.program(kata.validator.path, language)
            except (KataError, MachineError) as error:
                reasons[language] = reason_of(error)
                continue
            for case, output, is_answer in probes:
                try:
                    accepted = judge.objection(case._replace(hidden=False), output) is None
                    marks[language] = marks.get(language, 0) + (accepted or not is_answer)
                except KataError as error:
                    reasons[language] = reason_of(error)
        if marks.get(language) == len(probes):
            break
    if not marks:
        reason = next(iter(reasons.values()), UNKNOWN)
        raise CannotImport(f"its output validator does not work here: {reason}")
    best = max(marks, key=marks.__getitem__)
    if best in reasons:
        notes.append(f"Some outputs will stop grading with an error, as in {reasons[best]}.")
    return best


def try_program(
    path: Path, judge: Judge, cases: Sequence[Case], budget: float, accepted: bool
) -> Trial:
    """Run it, in the first language that fits, until it fails or has used `budget` seconds."""
    # Any other failure may come of the wrong dialect.
    final = ("", Verdict.TIME_LIMIT) if accepted else ("", Verdict.TIME_LIMIT, Verdict.WRONG_ANSWER)
    trials = []
    for language in languages_for(path, judge.kata):
        try:
            trials.append(_trial(path, language, judge, cases, budget))
        except CompileError:
            trials.append(Trial(Verdict.COMPILE_ERROR))
        except (KataError, MachineError) as error:
            trials.append(Trial(reason_of(error).partition("\n")[0]))
        if trials[-1].problem in final:
            return trials[-1]
    return trials[0] if trials else Trial(UNKNOWN)


def _trial(
    path: Path, language: Language, judge: Judge, cases: Sequence[Case], budget: float
) -> Trial:
    seconds: dict[str, float] = {}
    with Program(judge.load(path, language.id), judge.sandbox, judge.jobs) as program:
        for start in range(0, len(cases), judge.jobs):
            for outcome in judge.outcomes(program, cases[start : start + judge.jobs]):
                if outcome.failed:
                    return Trial(outcome.verdict)
                seconds[outcome.case.name] = outcome.seconds / language.time_factor
            if sum(seconds.values()) * language.time_factor > budget:
                break
    return Trial("", language.id, seconds)
