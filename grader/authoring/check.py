"""Finds every fault of a kata in one run: its files, its cases, and the programs kept with it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.authoring.cautions import (
    doubtful_project,
    doubtful_rules,
    hidden_but_public,
    ignored_spacing,
    unused_solution,
)
from grader.authoring.check_translations import (
    doubtful_translations,
    faulty_translations,
    statements_of,
)
from grader.authoring.check_traps import Matrix, check_traps
from grader.errors import Fault, KataError, MachineError
from grader.explain.probes.pool import ANYTHING, Pool
from grader.explain.probes.predictor import CRASH, TIMEOUT
from grader.judge.answers import sound_cases
from grader.judge.judge import Judge, open_judge
from grader.kinds import read_kata
from grader.load.kata.cases import Case
from grader.load.kata.kata import Kata
from grader.load.yaml.tree import read_text
from grader.pipeline import grade_loaded
from grader.places import short
from grader.result import Verdict, in_part

NO_STATEMENT = "the kata has no statement. Write one here."
TIME_SHARE = 0.5  # Of the limit, that the kata's own solutions may use.


class Review(NamedTuple):
    faults: list[Fault]
    skipped: list[str]  # What this machine could not check.
    cautions: list[Fault]  # What may be meant.
    matrix: Matrix
    cases: int


def check(
    folder: Path, sandbox_setting: str, jobs: int, extra_cases: Sequence[Path] = ()
) -> Review:
    faults: list[Fault] = []
    try:
        kata = read_kata(folder, extra_cases, faults)
    except KataError as error:
        return Review([*faults, *(error.for_staff or error.faults)], [], [], {}, 0)
    if "includes" not in kata.settings:
        return _review(kata, sandbox_setting, jobs, faults)
    reviews = {part.name: _review(part, sandbox_setting, jobs, []) for part in kata.parts}
    if not (statement := folder / "README.md").is_file():
        faults.append(Fault(statement, 1, NO_STATEMENT))
    faults += faulty_translations(kata)
    matrix = {
        in_part(name, trap): dict.fromkeys(reviews, 0) | {name: sum(row.values())}
        for name, review in reviews.items()
        for trap, row in review.matrix.items()
    }
    return Review(
        faults + [fault for each in reviews.values() for fault in each.faults],
        [what for each in reviews.values() for what in each.skipped],
        [*doubtful_translations(kata), *(c for each in reviews.values() for c in each.cautions)],
        matrix,
        len(kata.cases),
    )


def _review(kata: Kata, sandbox_setting: str, jobs: int, faults: list[Fault]) -> Review:
    with open_judge(kata, sandbox_setting, jobs) as judge:
        checks = _Checks(kata, judge, faults)
        checks.run()
    cautions = list(ignored_spacing(kata, checks.sound))
    for language in (
        kata.languages.by_id[name] for name in kata.allowed if name in kata.languages.by_id
    ):
        unfit = judge.unfit(checks.revealed, language)
        if "languages" in kata.settings:
            faults += unfit
        else:
            cautions += unfit[:1]
    cautions += [*doubtful_rules(kata), *unused_solution(kata), *doubtful_project(kata)]
    cautions += [each for kind in kata.kinds for each in kind.cautions(kata)]
    cautions += doubtful_translations(kata)
    faults += faulty_translations(kata)
    # Contests often repeat their samples among the secret cases.
    (cautions if kata.imported else faults).extend(hidden_but_public(kata.cases))
    faults = list(dict.fromkeys(faults))
    return Review(faults, checks.skipped, cautions, checks.matrix, len(kata.cases))


class _Checks:
    def __init__(self, kata: Kata, judge: Judge, faults: list[Fault]) -> None:
        self.judge, self.kata, self.faults = judge, kata, faults
        self.skipped: list[str] = []
        self.matrix: Matrix = {}
        # The instructor may see what is wrong with a hidden case.
        self.revealed = [case._replace(hidden=False) for case in kata.cases]
        self.sound: list[Case] = []  # Later checks use only these, so that one fault is told once.

    def run(self) -> None:
        self.cases()
        for path in (self.kata.folder / "README.md", *statements_of(self.kata)):
            self.attempt(self.statement(path))
        if not self.sound:
            return
        if self.kata.found.alone:
            if not self.faults:
                self.attempt(iter(self.judge.kind(self.sound[0].input).review(self.sound)))
            return
        pool = Pool(self.judge, self.sound, self.kata.traps)
        traps = check_traps(self.judge, pool, self.sound, self.matrix)
        for step in (self.model(pool), self.brute_force(pool), traps):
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
            self.faults.extend(step)
        except KataError as error:
            self.faults += error.faults
        except MachineError as error:
            if optional is None:
                raise
            self.skipped.append(f"{short(optional)}: {str(error).splitlines()[0]}")

    def cases(self) -> None:
        hidden = {case.name for case in self.kata.cases if case.hidden}
        sound = sound_cases(self.judge, self.revealed, self.faults)
        self.sound = [case._replace(hidden=case.name in hidden) for case in sound]

    def statement(self, path: Path) -> Iterator[Fault]:
        if not path.is_file():
            yield from [] if self.kata.project.is_part else [Fault(path, 1, NO_STATEMENT)]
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
            elif name in sound and self.refuses(sound[name], sample[4].encode()):
                message = f"this sample's output is wrong by the case `{name}`. Correct it."
                yield Fault(path, line, message)

    def refuses(self, case: Case, output: bytes) -> bool:
        return not self.judge.kind(case.input).accepts_sample(case, output)

    def model(self, pool: Pool) -> Iterator[Fault]:
        model = self.judge.model
        probes = model.probes()
        for probe in probes:
            if complaint := model.complaint(probe):
                message = f"`probes` gives the invalid input {probe.text()!r}: {complaint}."
                yield Fault(model.path, 1, message)
                return
        solved = pool.predictor.solve(probes)
        unsolved = [probe.text() for probe in probes if probe not in solved]
        if unsolved and self.kata.solution and pool.predictor.solution:
            yield Fault(self.kata.solution, 1, f"it fails on the probe {unsolved[0]!r}. Mend it.")
            return
        if model.has("generate"):
            model.generate(0)
        for parts in (probe.parts for probe in pool.probes):
            if invalid := next((part for part in parts if model.complaint(part)), None):
                message = f"`split` must give complete, valid inputs, not {invalid.text()!r}."
                yield Fault(model.path, 1, message)
                return
            for part in parts:
                model.picture(part)
            model.shrink(parts[0])

    def brute_force(self, pool: Pool) -> Iterator[Fault]:
        path = self.kata.folder / "brute_force.py"
        if not path.is_file():
            return
        parts = list(dict.fromkeys(part for probe in pool.probes for part in probe.parts))
        trials = [case for case in self.sound if case.small]
        trials += pool.predictor.solve(parts).values()
        [outputs] = pool.predictor.outputs([read_text(path)], [c.input for c in trials])
        if all(ANYTHING in output for output in outputs):
            yield Fault(path, 1, "it declines every input. Add smaller cases or probes.")
        for case, output in zip(trials, outputs, strict=True):
            where = f"the case `{case.name}`" if case.name else f"the input {case.input.text()!r}"
            if output == TIMEOUT:
                problem = f"is too slow on {where}. Let it print {ANYTHING} for so large an input."
            elif output == CRASH:
                problem = f"crashes on {where}. Mend it."
            elif ANYTHING not in output and self.judge.objection(case, output.encode()):
                problem = f"disagrees with the expected output on {where}. Correct the wrong one."
            else:
                continue
            yield Fault(path, 1, f"it {problem}")
            return

    def solution(self, path: Path, language: str | None) -> Iterator[Fault]:
        with self.judge.build(path, self.judge.load(path, language), solves=True) as program:
            limit = self.judge.limits(program, self.sound[0]).cpu
            outcomes, others = self.judge.confirmed_passes(program, self.sound)
            outcomes += self.judge.outcomes(program, others)
        for note in self.judge.broken_rules(program.source)[:1]:
            yield Fault(path, note.line or 1, f"it breaks a rule. {note.message}")
        slowest = max(outcomes, key=lambda outcome: outcome.seconds)
        if failed := next((outcome for outcome in outcomes if outcome.failed), None):
            message = f"it gets {failed.verdict} on the case `{failed.case.name}`."
            yield Fault(path, 1, f"{message} Mend it, or the case or the limit.")
        elif slowest.seconds > limit * TIME_SHARE and not self.kata.imported:
            message = f"it takes {slowest.seconds:.2f} s of {limit:g} s on `{slowest.case.name}`."
            advice = "Keep it under half: raise `time_limit`, or speed it up."
            yield Fault(path, 1, f"{message} {advice}")

    def starter(self, path: Path) -> Iterator[Fault]:
        if path.name not in self.kata.languages.by_id:
            yield Fault(path, 1, "a starter belongs in a folder named by its language's id.")
            return
        with self.judge.build(path, self.judge.load(path, path.name), solves=True) as program:
            batches = filter(None, (self.sound[:1], self.sound[1:]))  # Most fail the first case.
            fails = any(o.failed for cases in batches for o in self.judge.outcomes(program, cases))
        if not fails:
            yield Fault(path, 1, "this starter passes every case. Leave the thinking out of it.")

    def wrong_program(self, path: Path, trap: str) -> Iterator[Fault]:
        if trap not in {known.id for known in self.kata.traps}:
            yield Fault(path, 1, f"there is no trap `{trap}`. Name its folder by a trap's id.")
            return
        kata = self.kata._replace(cases=tuple(self.sound))
        program = self.judge.load(path)
        result = grade_loaded(kata, program, self.judge.sandbox, self.judge.jobs)
        named = [found.id for found in result.traps]
        if result.warnings:
            yield Fault(path, 1, f"its hints could not be made: {result.warnings[0]}")
        elif result.verdict == Verdict.PASSED:
            yield Fault(path, 1, f"trap `{trap}`: this program passes. Add a case that catches it.")
        elif result.verdict == Verdict.COMPILE_ERROR:
            yield Fault(path, 1, f"it does not compile:\n{result.compiler_output}")
        elif named != [trap]:
            told = " and ".join(f"`{name}`" for name in named) or "no trap"
            message = f"trap `{trap}`: this program is told of {told}."
            yield Fault(path, 1, f"{message} Add a form that behaves as it does.")


def _programs(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!._]*") if path.suffix != ".md")
