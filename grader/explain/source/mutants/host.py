"""Runs batches of trials with a program's host. batch.py has the protocol."""

import os
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from grader.explain.source.mutants import batch
from grader.explain.source.mutants.batch import Mode, Result, Trial
from grader.load.kata.cases import Data, Input
from grader.run.program import Program
from grader.run.sandbox.box import MB, Limits

BATCH, REPLIES = ".kata-batch", ".kata-replies"
END = os.urandom(12).hex()
ENVIRONMENT = {
    "KATA_BATCH": f"{{scratch}}/{BATCH}",
    "KATA_REPLIES": f"{{scratch}}/{REPLIES}",
    "KATA_END": END,
}
MOST_REPLIES, MORE_MEMORY, MOST_SECONDS = 48 * MB, 256 * MB, 60


class Request(NamedTuple):
    """What a kind asks of one of its builds, to run a case."""

    program: Program
    given: Input
    limits: Limits

    @property
    def is_suite(self) -> bool:
        return bool(self.limits.lap_mark)


class Host(NamedTuple):
    settings: Mapping[str, Any]  # The guide's `mutants`.
    suite_mode: Mode = Mode.SUITE

    @property
    def stays(self) -> bool:
        return bool(self.settings.get("stays"))

    def command(self, program: Program) -> list[str] | None:
        """The program's own, changed to start the host. None if it is of no known form."""
        if not (forms := self.settings.get("command")):
            return list(program.command)
        line = " ".join(word.replace(" ", "\0") for word in program.command)
        for pattern, new in forms.items():
            if re.search(pattern, line):
                words = re.sub(pattern, new, line, count=1).split(" ")
                return [word.replace("\0", " ") for word in words]
        return None

    def group(self, request: Request) -> object:
        """Requests can share a batch if this is equal."""
        if self._mode(request) == Mode.DIRECT:
            return object()
        return id(request.program), self.settings.get("forks") and request.given.args

    def run(
        self, request: Request, trials: Sequence[Trial], seconds: float
    ) -> tuple[list[Result], float]:
        """The results of the first trials, and the CPU time used. `request` is the first's."""
        mode, own = self._mode(request), request.given
        stays, encoded = self.stays, Data.of(batch.encode(mode, trials))
        given = Input(encoded) if stays else self._with_batch_file(own, mode, encoded)
        # The time is one lap, as another `cpu` would make a forked interpreter start again.
        limits = request.limits._replace(
            cpu=MOST_SECONDS,
            output=MOST_REPLIES,
            memory=request.limits.memory + MORE_MEMORY,
            lap_mark=END.encode(),
            lap=seconds,
            in_turns=stays,
        )
        command = self.command(request.program) or ()
        environment = {**ENVIRONMENT, **self.settings.get("env", {})}
        run = request.program.run_command(given, limits, command, environment)
        results = list(batch.decode(run.stdout if stays else run.files[REPLIES].content, trials))
        if results and mode == Mode.DIRECT and results[0].ending != batch.LOOP:
            left = (run.files[name] for name in own.collect)
            files = tuple(each.content if each.kind == "file" else None for each in left)
            results = [results[0]._replace(output=run.stdout, reads=run.reads, files=files)]
        if not results and run.exceeded != "cpu":  # The first trial has ended the host.
            results = [Result(batch.CRASH)]
        return results, max(run.seconds, seconds * (run.exceeded in ("cpu", "wall")))

    def _with_batch_file(self, own: Input, mode: Mode, encoded: Data) -> Input:
        given = own if mode == Mode.DIRECT else Input(own.stdin)
        return given._replace(
            args=own.args if self.settings.get("forks") else (),
            files=(*given.files, (BATCH, encoded)),
            collect=(*given.collect, REPLIES),
        )

    def _mode(self, request: Request) -> Mode:
        if request.is_suite:
            return self.suite_mode
        return Mode.DIRECT if request.given.typed and self.settings.get("forks") else Mode.PLAIN
