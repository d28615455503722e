"""What the kata's solution and forms print for small inputs, cached by source and input."""

import functools
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from grader import cache
from grader.errors import Fault, KataError
from grader.explain.probes import predictor
from grader.judge.answers import cases_from_inputs
from grader.judge.judge import Judge
from grader.judge.verdicts import why_failed
from grader.load.kata.cases import Case, Expected, Input
from grader.load.kata.project import Project
from grader.load.raised import Raised
from grader.load.yaml.tree import read_text
from grader.parallel import in_parallel
from grader.places import PACKAGE
from grader.run.program import Program
from grader.run.sandbox.box import MB, TOOL_DISK, Run
from grader.text import decode

SHARE = 50  # Sources in one run, so that some are stored while others are still running.


def request_text(given: Input) -> str:
    return predictor.CALL + given.code if given.code else given.text()


class Predictor:
    def __init__(self, judge: Judge, cases: Sequence[Case]) -> None:
        self.judge = judge
        # Any other exception is the solution failing on an input that is not valid.
        self.raised = {case.answer.text() for case in cases if case.input.kind.returns_value}
        path = judge.kata.solution
        is_plain = path and path.suffix == ".py" and not judge.kata.solution_language
        is_plain = is_plain and not judge.kind_named("").echoes
        # Forms are run in one process, where there is no driver and no command of the kata's.
        if path and is_plain and judge.kata.project != Project():
            source, project = judge.load(path), judge.kata.project
            is_plain = source.is_foreign or not (source.driver or project.run)
        self.solution = read_text(path) if path and is_plain else None

    def solve(self, inputs: Sequence[Input]) -> dict[Input, Case]:
        """Each input with its right answer, if there is a solution and it finds one."""
        [outputs] = (
            self.outputs([self.solution], inputs) if self.solution else [self._run_solution(inputs)]
        )
        return {
            given: Case("", given, Expected.of(output))
            for given, output in zip(inputs, outputs, strict=False)
            if output not in (predictor.CRASH, predictor.TIMEOUT)
            and (output in self.raised or not (given.kind.returns_value and Raised.read(output)))
        }

    def outputs(
        self, sources: Sequence[str], inputs: Sequence[Input], only: Mapping[str, list[int]] = {}
    ) -> list[list[str]]:
        """For each source, its output for each input: text, CRASH or TIMEOUT.

        A source in `only` is run on the inputs at those places, and the rest are UNTRIED.
        """
        if not inputs:
            return [[] for _ in sources]
        context = cache.digest(self.judge.kata.code_hash, [given.key for given in inputs])
        keys = {source: ("outputs", context, source, only.get(source)) for source in sources}
        known = {source: cache.recall(key) for source, key in keys.items()}
        texts = list(map(request_text, inputs))

        def predict(program: Program, share: list[str]) -> None:
            tasks = [(source, only.get(source)) for source in share]
            request = json.dumps({"sources": tasks, "inputs": texts})
            run = program.run(Input.of(request), self.judge.own_limits._replace(cpu=600))
            if not (run.ok and run.stdout):
                message = f"the solution and forms could not be run: {why_failed(run)}."
                raise KataError(Fault(self.judge.kata.folder / "traps.yaml", 1, message))
            self.judge.require_unchanged()
            for source, outputs in zip(share, json.loads(run.stdout), strict=True):
                known[source] = outputs
                cache.store(keys[source], outputs)

        if missing := [source for source, outputs in known.items() if outputs is None]:
            jobs = min(self.judge.jobs, 1 + len(missing) // 4)
            count = max(jobs, len(missing) // SHARE)
            shares = [missing[start::count] for start in range(count)]
            in_parallel(functools.partial(predict, self._program), shares, jobs)
        return [known[source] for source in sources]

    def _run_solution(self, inputs: Sequence[Input]) -> list[str]:
        """For a solution in any language, this starts a process for each input."""
        judge, kata = self.judge, self.judge.kata
        if not (inputs and kata.solution) or (kata.imported and judge.sandbox.mode == "none"):
            return []
        if inputs[0].code:
            known = {case.input: case.answer.text() for case in cases_from_inputs(judge, inputs)}
            return [known.get(given, predictor.CRASH) for given in inputs]
        path, limits = (
            kata.solution,
            judge.own_limits._replace(cpu=kata.limits.time_limit, output=MB),
        )

        def run_all() -> list[str]:
            program = judge.program(path, kata.solution_language)

            def answer(place: int, run: Run) -> str:
                case = Case("", inputs[place], None)
                printed = judge.kind(case.input).answer_in(run, case, program.language)
                return decode(printed) if run.ok else predictor.CRASH

            return program.run_all([(given, limits) for given in inputs], answer)

        return judge.remember(("solved", [each.key for each in inputs]), run_all)

    @functools.cached_property
    def _program(self) -> Program:
        path = Path(predictor.__file__)
        source = self.judge.load(path, is_tool=True)
        modules = {file.name: file.read_bytes() for file in self.judge.kata.folder.glob("*.py")}
        for name in ("calls.py", "top_level.py"):
            modules[f"kata_{name}"] = (PACKAGE / "languages/python" / name).read_bytes()
        source = source._replace(files={**modules, **source.files})
        return self.judge.enter_context(self.judge.build(path, source, TOOL_DISK))
