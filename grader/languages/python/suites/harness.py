"""What the harnesses of pytest, unittest and doctest share. See kinds/suites/events.py."""

import errno
import inspect
import io
import json
import os
import sys
import time
import traceback
from typing import TYPE_CHECKING, Any, NoReturn

if TYPE_CHECKING:
    from grader.languages.python.suites import defeat, gradescope, loading
else:
    import kata_defeat as defeat
    import kata_gradescope as gradescope
    import kata_loading as loading

LONGEST_TEXT, MOST_FRAMES = 8000, 6


class Harness:
    def __init__(self) -> None:
        token, mode, *left_out = sys.stdin.read().splitlines()
        self._token: str = token
        self.left_out, self.only_lists = set(left_out), mode == "list"
        self._channel = io.FileIO(os.dup(1), "w")  # The framework may capture the original.
        with open(os.path.join(os.path.dirname(__file__), "plan.json")) as file:
            self.plan: dict[str, Any] = json.load(file)
        self.test_files = [name for name in self.plan["tests"] if name not in self.left_out]
        self.watch = defeat.Watch(self.plan, lambda why: self._write("defeated", message=why))
        self.importer = loading.Importer(self.plan, self.watch, self.only_lists)
        self.importer.top_level.skipped = self.left_out
        self.importer.top_level.announce = lambda name: self._write("step", id=name)
        self._runs: dict[str, int] = {}
        self._began = 0.0
        gradescope.install()

    def emit(self, event: str, **fields: object) -> None:
        self.watch.check_caller()
        if event == "end":
            fields |= self.watch.noticed
        self.watch.noticed = {}
        self._write(event, **fields)

    def identify(self, file: str, name: str, test: Any, line: int = 1) -> dict[str, Any]:
        """The fields of its `start` event. Parameters may vary, so an id holds their place."""
        function = name.partition("[")[0]
        function = function if file == self.plan["first"] else f"{file}::{function}"
        place = self._runs[function] = self._runs.get(function, -1) + 1
        code = getattr(inspect.unwrap(test), "__code__", None)
        return {
            "id": f"{function}#{place}" if place else function,
            "name": name,
            "function": function if "[" in name else "",
            "file": file,
            "line": code.co_firstlineno if code and relative(code.co_filename) == file else line,
            **gradescope.marks_of(test),
        }

    def need_not_run(self, test: Any) -> bool:
        """To list the tests, only those that may skip themselves are run."""
        try:
            return self.only_lists and "skip" not in inspect.getsource(test).lower()
        except (OSError, TypeError):
            return True

    def start(self, about: dict[str, Any], test: Any) -> None:
        if not self._began:  # The run may never reach its end.
            self.watch.check_frameworks()
        self.importer.start_test()
        gradescope.forget_score(test)
        self.emit("start", **about)
        self._began = time.process_time()

    def end(
        self, about: dict[str, Any], test: Any, status: str, error: BaseException | None = None
    ) -> None:
        """`status` is `failed` for any error, and becomes `error` if that is no assertion."""
        told: dict[str, Any] = self.described(error) if error else {"status": status}
        told["score"] = getattr(test, "__score__", None)
        if status != "skipped" and (name := self.importer.missing_name(test)):
            message = f"NameError: name '{name}' is not defined in {self.plan['main']}"
            message = self._with_cause(message)
            told = {"status": "error", "message": message, "trace": told.get("trace", "")}
        if told["status"] != "passed" and (instead := getattr(test, "__hide_errors__", "")):
            told = {**told, "message": instead, "trace": ""}
        self.emit("end", id=about["id"], seconds=time.process_time() - self._began, **told)

    def described(self, error: BaseException) -> dict[str, Any]:
        """With no frame of a library, or of the framework."""
        known = {*self.plan["work"], *self.plan["helpers"], *self.plan["supplied"]}
        frames = traceback.extract_tb(error.__traceback__)
        for frame in frames:
            frame.filename = relative(frame.filename)
        kept = [frame for frame in frames if frame.filename in known][-MOST_FRAMES:]
        trace = "\n".join(f"{frame.filename}:{frame.lineno}" for frame in reversed(kept))
        last = "".join(traceback.format_exception_only(type(error), error))
        last = "\n".join([last.rstrip(), *getattr(error, "kata_notes", ())])[:LONGEST_TEXT]
        last = last.replace(loading.HOME + os.sep, "")
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EFBIG):
            return {"status": "flooded", "message": "", "trace": trace}
        if isinstance(error, AssertionError) or type(error).__name__ == "Failed":
            message = last.removeprefix("AssertionError: ").removeprefix("Failed: ")
            return {"status": "failed", "message": message, "trace": trace}
        message = (
            f"Traceback (most recent call last):\n{''.join(traceback.format_list(kept))}{last}"
        )
        if isinstance(error, NameError | AttributeError | ImportError):
            message = self._with_cause(message)
        return {"status": "error", "message": message, "trace": trace}

    def finish(self) -> NoReturn:
        """Threads that the program has left running are not waited for."""
        self.watch.check_frameworks()
        self.emit("done")
        os._exit(0)

    def _with_cause(self, message: str) -> str:
        """The line that would have defined a name may have failed."""
        errors = self.importer.top_level.errors
        cause = next((each for each in errors if not isinstance(each, EOFError | OSError)), None)
        if cause is None or message.endswith(str(cause)):
            return message
        self.importer.top_level.errors = []
        first = self.described(cause)["message"]
        self.importer.top_level.errors = errors
        return f"{first}\n{message}"

    def _write(self, event: str, **fields: object) -> None:
        line = f"\n{self._token}{json.dumps({'event': event, **fields}, default=str)}\n".encode()
        while line:
            line = line[os.write(self._channel.fileno(), line) :]


def relative(path: str) -> str:
    return path.removeprefix(loading.HOME + os.sep).replace(os.sep, "/")
