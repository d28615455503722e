"""What the kata's solution and forms print for small inputs, cached by source and input."""

import functools
import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from grader import cache
from grader.errors import Fault, KataError
from grader.explain.probes import predictor
from grader.judge.answers import cases_from_inputs
from grader.judge.judge import Judge
from grader.judge.made_up import as_case, as_record
from grader.judge.verdicts import why_failed
from grader.load.kata.cases import Case, Data, Expected, Input
from grader.load.kata.project import Project
from grader.load.raised import Raised
from grader.load.yaml.tree import read_text
from grader.parallel import in_parallel
from grader.places import PACKAGE
from grader.result import MadeUp, Verdict
from grader.run.program import Program
from grader.run.sandbox.box import MB, TOOL_DISK, Run
from grader.text import decode

T = TypeVar("T")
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
        # A dialogue's solution may prompt, which only shows when it is typed to. Forms never are.
        is_typed = judge.kind_named("").interactive and not judge.kata.traps
        self.in_one_process = bool(self.solution) and not is_typed

    def solve(self, inputs: Sequence[Input]) -> dict[Input, Case]:
        """Each input with its right answer, if there is a solution and it finds one."""
        if self.solution and self.in_one_process:
            [outputs] = self.outputs([self.solution], inputs)
        else:
            outputs = self._run_solution(inputs)
        return {
            given: Case("", given, Expected.of(output))
            for given, output in zip(inputs, outputs, strict=False)
            if output not in (predictor.CRASH, predictor.TIMEOUT)
            and (output in self.raised or not (given.kind.returns_value and Raised.read(output)))
        }

    def solve_like(self, answer: Expected, inputs: Sequence[Input]) -> list[Case]:
        """Cases that are judged as one with this answer is, such as by the files that it writes."""

        def solved(program: Program, case: Case, run: Run) -> MadeUp | None:
            outcome = self.judge.outcome(program, case._replace(expected=Expected.of("")), run)
            written = [(name, run.files.get(name)) for name in case.input.collect]
            writes = [(n, Data.of(f.content)) for n, f in written if f and f.kind == "file"]
            if not run.ok or outcome.verdict == Verdict.RUNTIME_ERROR or len(writes) < len(written):
                return None
            output = self.judge.kind(case.input).answer_in(run, case, program.language)
            printed = answer.printed and outcome.reply and Data.of(outcome.reply.printed.encode())
            like = Expected(Data.of(output), answer.unchecked, printed, writes=tuple(writes))
            return as_record(case._replace(expected=like))

        key = "solved like", answer.unchecked, answer.printed is None
        records = zip(inputs, self._each_alone(key, inputs, solved), strict=False)
        return [as_case(MadeUp(*fields), given.kind) for given, fields in records if fields]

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
        def answer(program: Program, case: Case, run: Run) -> str:
            printed = self.judge.kind(case.input).answer_in(run, case, program.language)
            return decode(printed) if run.ok else predictor.CRASH

        if inputs and inputs[0].code and self._may_run_solution:
            known = {c.input: c.answer.text() for c in cases_from_inputs(self.judge, inputs)}
            return [known.get(given, predictor.CRASH) for given in inputs]
        return self._each_alone("solved", inputs, answer)

    def _each_alone(
        self, key: object, inputs: Sequence[Input], read: Callable[[Program, Case, Run], T]
    ) -> list[T]:
        """For a solution in any language, this starts a process for each input."""
        judge, kata, path = self.judge, self.judge.kata, self.judge.kata.solution
        if not (inputs and path and self._may_run_solution):
            return []
        limits = judge.own_limits._replace(cpu=kata.limits.time_limit, output=MB)

        def run_all() -> list[T]:
            program = judge.program(path, kata.solution_language)
            tasks = [(given, limits) for given in inputs]
            return program.run_all(
                tasks, lambda n, run: read(program, Case("", inputs[n], None), run)
            )

        return judge.remember((key, [each.key for each in inputs]), run_all)

    @property
    def _may_run_solution(self) -> bool:
        return not (self.judge.kata.imported and self.judge.sandbox.mode == "none")

    @functools.cached_property
    def _program(self) -> Program:
        path = Path(predictor.__file__)
        source = self.judge.load(path, is_tool=True)
        modules = {file.name: file.read_bytes() for file in self.judge.kata.folder.glob("*.py")}
        for name in ("calls.py", "top_level.py"):
            modules[f"kata_{name}"] = (PACKAGE / "languages/python" / name).read_bytes()
        source = source._replace(files={**modules, **source.files})
        return self.judge.enter_context(self.judge.build(path, source, TOOL_DISK))
