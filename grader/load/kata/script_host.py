"""The process in which a kata's model.py or checker runs, so that it can be stopped.

What the script prints is dropped, as it may quote a hidden case. Requests and replies are pickled.
"""

import contextlib
import faulthandler
import itertools
import os
import pickle
import sys
import types
from collections.abc import Iterable
from typing import Any

MOST_BYTES = 4 << 30


def main() -> None:
    requests, replies, alarms = open(os.dup(0), "rb"), open(os.dup(1), "wb"), os.dup(2)  # noqa: SIM115
    for descriptor in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):  # The caller's limit is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    sys.path[:], path, source, seconds = pickle.load(requests)
    module = sys.modules["kata_script"] = types.ModuleType("kata_script")  # For dataclasses.
    module.__file__ = path

    def call_in(locale: tuple[Any, ...], *request: Any) -> Any:
        if not (messages := sys.modules.get("grader.messages")):
            return call(*request)
        with messages.speaking(messages.Locale(*locale)):
            return call(*request)

    def call(name: str, arguments: tuple[Any, ...], most: int) -> Any:
        if not name:
            exec(compile(source, path, "exec"), vars(module))
            return list(vars(module))
        value = getattr(module, name)(*arguments)
        if most and isinstance(value, Iterable) and not isinstance(value, str):
            return list(itertools.islice(value, most))
        return value is not False if name == "validate" else value

    while requests.peek(1):
        request = pickle.load(requests)
        faulthandler.dump_traceback_later(seconds, exit=True, file=alarms)
        try:
            reply = pickle.dumps((call_in(*request), None))
        except (Exception, SystemExit) as error:
            kinds = [kind.__name__ for kind in type(error).__mro__]
            reply = pickle.dumps((None, (kinds, str(error), _line(error, path))))
        faulthandler.cancel_dump_traceback_later()
        replies.write(reply)
        replies.flush()


def _line(error: BaseException, path: str) -> int:
    line, trace = getattr(error, "lineno", None) or 1, error.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == path else line
        trace = trace.tb_next
    return int(line)


if __name__ == "__main__":
    main()
