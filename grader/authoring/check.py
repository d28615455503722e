"""Finds every fault of a kata in one run: its files, its cases, and the programs kept with it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.authoring.check_traps import Matrix, check_traps
from grader.build.compiler import CompileFailure, build
from grader.diagnose.evidence import ANYTHING
from grader.diagnose.pool import LivePool, unscored
from grader.diagnose.simulator import CRASH, TIMEOUT
from grader.errors import Fault, KataError, MachineError
from grader.judge.examiner import Examiner
from grader.judge.verdicts import Candidate, Outcome
from grader.load.cases import Case
from grader.load.kata import Kata, read_kata
from grader.load.yamlfile import read_text
from grader.pipeline import grade_loaded
from grader.places import short
from grader.result import Verdict
from grader.run.runner import Runner
from grader.sandbox.modes import contained

TIME_SHARE = 0.5  # Of the limit, that the kata's own solutions may use.


class Review(NamedTuple):
    faults: list[Fault]
    skipped: list[str]  # What this machine could not check.
    matrix: Matrix
    cases: int


def check(folder: Path, sandbox_setting: str, jobs: int) -> Review:
    faults: list[Fault] = []
    try:
        kata = read_kata(folder, [], faults)
    except KataError as error:
        return Review([*faults, *error.faults], [], {}, 0)
    with (
        contained(sandbox_setting, kata.secrets) as sandbox,
        Examiner(kata, sandbox, jobs) as examiner,
    ):
        checks = _Checks(examiner, faults)
        checks.run()
    return Review(list(dict.fromkeys(faults)), checks.skipped, checks.matrix, len(kata.cases))


class _Checks:
    def __init__(self, examiner: Examiner, faults: list[Fault]) -> None:
        self.examiner, self.kata, self.faults = examiner, examiner.kata, faults
        self.skipped: list[str] = []
        self.matrix: Matrix = {}
        self.sound: list[Case] = []  # Later checks use only these, so that one fault is told once.

    def run(self) -> None:
        self.attempt(self.cases())
        self.attempt(self.statement())
        if not self.sound:
            return
        pool = LivePool(self.examiner, self.sound, self.kata.traps)
        for step in (self.model(pool), self.brute_force(pool), self.traps(pool)):
            self.attempt(step)
        kata = self.kata
        if kata.solution:
            self.attempt(self.solution(kata.solution, kata.solution_language))
        for path in _programs(kata.root / "reference" / kata.name):
            language = path.name if path.name in kata.languages.by_id else None
            self.attempt(self.solution(path, language), path)
        for path in _programs(kata.root / "student_templates" / kata.name):
            self.attempt(self.starter(path), path)
        for folder in filter(Path.is_dir, _programs(kata.folder / "wrong")):
            for path in _programs(folder):
                self.attempt(self.wrong_program(path, folder.name), path)

    def attempt(self, step: Iterator[Fault], optional: Path | None = None) -> None:
        try:
            for fault in step:
                self.faults.append(fault)
        except KataError as error:
            self.faults += error.faults
        except MachineError as error:
            if optional is None:
                raise
            self.skipped.append(f"{short(optional)}: {str(error).splitlines()[0]}")

    def cases(self) -> Iterator[Fault]:
        # The instructor may see what is wrong with a hidden case.
        cases = [case._replace(hidden=False) for case in self.kata.cases]
        for case, found in zip(self.kata.cases, self.examiner.examine(cases), strict=True):
            if isinstance(found, Case):
                self.sound.append(found._replace(hidden=case.hidden))
            else:
                yield from found

    def statement(self) -> Iterator[Fault]:
        path = self.kata.folder / "README.md"
        if not path.is_file():
            yield Fault(path, 1, "the kata has no statement. Write one here.")
            return
        text = read_text(path)
        pattern = r"^(```+)input *\n(.*?)^\1 *$(?:(?!^```+input).)*?^(```+)output *\n(.*?)^\3 *$"
        visible = [case for case in self.kata.cases if not (case.hidden or case.input.size > 1e6)]
        names = {tuple(case.input.text().split()): case.name for case in visible}
        sound = {case.name: case for case in self.sound}
        for sample in re.finditer(pattern, text, re.MULTILINE | re.DOTALL):
            line = text.count("\n", 0, sample.start()) + 1
            if (name := names.get(tuple(sample[2].split()))) is None:
                yield Fault(path, line, "this sample is not a visible case. Add it to cases.yaml.")
            elif (
                name in sound
                and self.examiner.objection(sound[name], sample[4].encode()) is not None
            ):
                message = f"this sample's output is wrong by the case `{name}`. Correct it."
                yield Fault(path, line, message)

    def model(self, pool: LivePool) -> Iterator[Fault]:
        model = self.examiner.model
        probes = model.probes()
        for text in probes:
            if complaint := model.complaint(text):
                yield Fault(
                    model.path, 1, f"`probes` gives the invalid input {text!r}: {complaint}."
                )
                return
        for text, answer in zip(probes, pool.simulator.answers(probes), strict=True):
            if answer is None and self.kata.solution and pool.simulator.solution:
                yield Fault(self.kata.solution, 1, f"it fails on the probe {text!r}. Mend it.")
                return
        if model.has("generate"):
            model.generate(0)
        for probe in pool.probes:
            if invalid := next((part for part in probe.parts if model.complaint(part)), None):
                message = f"`split` must give complete, valid inputs, not {invalid!r}."
                yield Fault(model.path, 1, message)
                return
            for part in probe.parts:
                model.picture(part)
            model.shrink(probe.parts[0])

    def brute_force(self, pool: LivePool) -> Iterator[Fault]:
        path = self.kata.folder / "brute_force.py"
        if not path.is_file():
            return
        parts = list(dict.fromkeys(part for probe in pool.probes for part in probe.parts))
        trials = [case for case in self.sound if case.small]
        answers = zip(parts, pool.simulator.answers(parts), strict=True)
        trials += [unscored(part, answer) for part, answer in answers if answer is not None]
        [outputs] = pool.simulator.outputs([read_text(path)], [c.input.text() for c in trials])
        if all(ANYTHING in output for output in outputs):
            yield Fault(path, 1, "it declines every input. Add smaller cases or probes.")
        for case, output in zip(trials, outputs, strict=True):
            where = f"the case `{case.name}`" if case.name else f"the input {case.input.text()!r}"
            if output == TIMEOUT:
                problem = f"is too slow on {where}. Let it print {ANYTHING} for so large an input."
            elif output == CRASH:
                problem = f"crashes on {where}. Mend it."
            elif (
                ANYTHING not in output
                and self.examiner.objection(case, output.encode()) is not None
            ):
                problem = f"disagrees with the expected output on {where}. Correct the wrong one."
            else:
                continue
            yield Fault(path, 1, f"it {problem}")
            return

    def traps(self, pool: LivePool) -> Iterator[Fault]:
        yield from check_traps(self.examiner, pool, self.sound, self.matrix)

    def solution(self, path: Path, language: str | None) -> Iterator[Fault]:
        limit, outcomes = self.outcomes(path, language)
        slowest = max(outcomes, key=lambda outcome: outcome.seconds)
        if failed := next((outcome for outcome in outcomes if outcome.failed), None):
            message = f"it gets {failed.verdict} on the case `{failed.case.name}`."
            yield Fault(path, 1, f"{message} Mend it, or the case or the limit.")
        elif slowest.seconds > limit * TIME_SHARE and not self.kata.imported:
            message = f"it takes {slowest.seconds:.2f} s of {limit:g} s on `{slowest.case.name}`."
            yield Fault(
                path, 1, f"{message} Keep it under half: raise `time_limit`, or speed it up."
            )

    def starter(self, path: Path) -> Iterator[Fault]:
        if path.name not in self.kata.languages.by_id:
            yield Fault(path, 1, "a starter belongs in a folder named by its language's id.")
            return
        _, outcomes = self.outcomes(path, path.name)
        if not any(outcome.failed for outcome in outcomes):
            yield Fault(path, 1, "this starter passes every case. Leave the thinking out of it.")

    def wrong_program(self, path: Path, trap: str) -> Iterator[Fault]:
        if trap not in {known.id for known in self.kata.traps}:
            yield Fault(path, 1, f"there is no trap `{trap}`. Name its folder by a trap's id.")
            return
        kata: Kata = self.kata._replace(cases=tuple(self.sound))
        program = self.examiner.load(path)
        result = grade_loaded(kata, program, self.examiner.sandbox, self.examiner.jobs)
        named = [found.id for found in result.traps]
        if result.verdict == Verdict.PASSED:
            yield Fault(path, 1, f"trap `{trap}`: this program passes. Add a case that catches it.")
        elif result.verdict == Verdict.COMPILE_ERROR:
            yield Fault(path, 1, f"it does not compile:\n{result.compiler_output}")
        elif named != [trap]:
            told = " and ".join(f"`{name}`" for name in named) or "no trap"
            message = f"trap `{trap}`: this program is told of {told}."
            yield Fault(path, 1, f"{message} Add a form that behaves as it does.")

    def outcomes(self, path: Path, language: str | None) -> tuple[float, Sequence[Outcome]]:
        """The program's time limit, and how it fares on the cases."""
        source = self.examiner.load(path, language)
        with build(source, self.examiner.sandbox) as built:
            if isinstance(built, CompileFailure):
                raise self.examiner.does_not_compile(source, path, built)
            with Runner(self.examiner.sandbox, built, self.examiner.jobs) as runner:
                candidate = Candidate(runner, source.language, self.examiner)
                return candidate.limits().cpu, candidate.take(self.sound)


def _programs(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!._]*") if path.suffix != ".md")
