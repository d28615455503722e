"""The process that does one job for the page: `grade`, `hint`, `run` or `trace`.

It reads lines of JSON: the work, the page's request, and then any answers in a dialogue. It writes
the page's next panel each time there is one, or a `question`, and last of all `done`.
"""

import _thread
import contextlib
import importlib
import json
import os
import queue
import signal
import threading
from pathlib import Path
from typing import Any

from grader.errors import GraderError
from grader.messages import _
from grader.practice import grading, hints, running
from grader.practice.running import Chosen, Runner
from grader.practice.work import Work
from grader.result import Result
from grader.run.compiler import CompileError
from grader.run.sandbox.box import stop_everything
from grader.web.student import panels, rendering


class Channel:
    """The standard streams, which nothing else in this process can then use."""

    def __init__(self) -> None:
        self._input, self._output = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._lines: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, message: dict[str, Any]) -> None:
        self._output.write(json.dumps(message).encode() + b"\n")
        self._output.flush()

    def receive(self) -> Any:
        if (line := self._lines.get()) is None:
            raise KeyboardInterrupt
        return json.loads(line)

    def _listen(self) -> None:
        for line in self._input:
            self._lines.put(line)
        if hasattr(signal, "pthread_kill"):  # This also ends a wait for a sandbox.
            signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
        else:
            _thread.interrupt_main()
        self._lines.put(None)


class Job:
    def __init__(self, channel: Channel) -> None:
        kata, typed, self.sandbox = channel.receive()
        self.channel, self.work = channel, Work(Path(kata), typed)
        self.request: dict[str, Any] = channel.receive()

    def do(self) -> None:
        steps = {"grade": self.grade, "hint": self.hint, "run": self.run, "trace": self.run}
        try:
            steps[self.request["job"]]()
        except CompileError as error:
            self.channel.send(panels.not_compiled(error))
        except (GraderError, OSError) as error:
            self.channel.send(panels.error(error))

    def grade(self) -> None:
        self.work.require()
        self.channel.send(panels.report(self.work, self._graded(self.work)))

    def hint(self) -> None:
        hint = hints.next_hint(self.work, self._graded, self.sandbox)
        self.channel.send(panels.hint(self.work, hint))

    def run(self) -> None:
        self.work.require()
        case, open_file = self.request.get("case"), self.request.get("file", "")
        is_own = "input" in self.request or "dialogue" in self.request
        with running.built(self.work, self.sandbox, case, is_own, open_file) as runner:
            chosen = self._own_input(runner) if is_own else runner.known_input(case)
            if self.request["job"] == "trace":
                self.channel.send(panels.steps(runner, chosen, runner.trace(chosen.case)))
            else:
                self.channel.send(panels.trial(runner, chosen, runner.run(chosen.case)))

    def _graded(self, work: Work) -> Result:
        def on_score(result: Result) -> None:
            self.channel.send(panels.mark(result.for_student()))

        may_skip = "everyCase" not in self.request
        return grading.graded(work, sandbox=self.sandbox, may_skip=may_skip, on_score=on_score)

    def _own_input(self, runner: Runner) -> Chosen:
        runner.kind_of_own_input()  # It refuses a kata that takes none.
        text = self.request["input"] if "input" in self.request else runner.converse(self._answer)
        return runner.own_input(text, _("yours"))

    def _answer(self, question: str) -> str | None:
        self.channel.send({"question": question})
        answer: str | None = self.channel.receive()
        return answer


def main() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        channel = Channel()
        importlib.import_module("grader.explain.diagnosis")  # While there is nothing else to do.
        rendering.parts()
        Job(channel).do()
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        channel.send({"done": True})
    except (KeyboardInterrupt, BrokenPipeError):
        with contextlib.suppress(KeyboardInterrupt):
            signal.signal(signal.SIGINT, signal.SIG_IGN)
        stop_everything()
