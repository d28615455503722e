"""What the kata's solution and forms print for small inputs, cached by source and input."""

import functools
import json
from collections.abc import Sequence
from pathlib import Path

from grader import cache
from grader.diagnose import predictor
from grader.errors import Fault, KataError
from grader.judge.examiner import Examiner, why_failed
from grader.load.yamlfile import read_text
from grader.parallel import in_parallel
from grader.run.runner import Runner

CRASH, TIMEOUT = predictor.CRASH, predictor.TIMEOUT


class Simulator:
    def __init__(self, examiner: Examiner) -> None:
        self.examiner = examiner
        path = examiner.kata.solution
        is_plain = path and path.suffix == ".py" and not examiner.kata.solution_language
        self.solution = read_text(path) if path and is_plain else None

    def answers(self, inputs: Sequence[str]) -> list[str | None]:
        """The right outputs. None where there is no solution in Python, or where it fails."""
        if self.solution is None:
            return [None] * len(inputs)
        [outputs] = self.outputs([self.solution], inputs)
        return [None if output in (CRASH, TIMEOUT) else output for output in outputs]

    def outputs(self, sources: Sequence[str], inputs: Sequence[str]) -> list[list[str]]:
        """For each source, its output for each input: text, CRASH or TIMEOUT."""
        if not inputs:
            return [[] for _ in sources]
        context = cache.digest(self.examiner.kata.code_hash, inputs)
        known = {source: cache.recall(("outputs", context, source)) for source in sources}
        missing = [source for source, outputs in known.items() if outputs is None]

        def simulate(runner: Runner, share: list[str]) -> None:
            request = json.dumps({"sources": share, "inputs": inputs}).encode()
            run = runner.run(request, self.examiner.limits._replace(cpu=600))
            if not (run.ok and run.stdout):
                message = f"the solution and forms could not be run: {why_failed(run)}."
                raise KataError(Fault(self.examiner.kata.folder / "traps.yaml", 1, message))
            for source, outputs in zip(share, json.loads(run.stdout), strict=True):
                known[source] = outputs
                cache.store(("outputs", context, source), outputs)

        if missing:
            jobs = min(self.examiner.jobs, 1 + len(missing) // 4)
            shares = [missing[start::jobs] for start in range(jobs)]
            in_parallel(functools.partial(simulate, self._runner), shares, jobs)
        return [known[source] for source in sources]

    @functools.cached_property
    def _runner(self) -> Runner:
        path = Path(predictor.__file__)
        program = self.examiner.load(path)
        modules = {file.name: file.read_bytes() for file in self.examiner.kata.folder.glob("*.py")}
        return self.examiner.start(program._replace(files={**modules, **program.files}), path)
