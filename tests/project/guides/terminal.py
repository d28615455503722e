"""Types a guide's commands, as its reader would."""

import contextlib
import io
import os
import signal
import subprocess
import sys
import threading
import urllib.request
from unittest import mock

from grader import cli, messages
from tests.support import ROOT

TYPED = b"4\n4\n"  # For a command that reads from the keyboard.
GIT = {
    **{f"GIT_{role}_NAME": "Reader" for role in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{role}_EMAIL": "reader@example.org" for role in ("AUTHOR", "COMMITTER")},
    "GIT_CONFIG_GLOBAL": os.devnull,
}


def graders_arguments(words):
    """What the grader is given by `kata ...` or `nox -s ...`. None for any other command."""
    match words:
        case ["kata", *arguments]:
            return arguments
        case ["nox", "-s", name, "--", *arguments]:
            return [name, *arguments]
        case ["nox", "-s", name]:
            return [name]
    return None


def run(words):
    """The command's exit status, and all that it printed."""
    if "=" in words[0]:
        with mock.patch.dict(os.environ, [words[0].split("=", 1)]):
            return run(words[1:])
    if words[0] == "cd":
        os.chdir(words[1])
        return 0, ""
    if (arguments := graders_arguments(words)) is None:
        with _started(words, GIT) as process:
            output = process.stdout.read()
            return process.wait(), output
    with mock.patch.dict(os.environ, {"KATA_NOX": "nox"} if words[0] == "nox" else {}):
        if arguments[0] in ("serve", "mark"):
            return _visit(arguments)
        return _watch(arguments) if "--watch" in arguments else _in_this_process(arguments)


def _in_this_process(arguments):
    output = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
    keyboard = io.TextIOWrapper(io.BytesIO(TYPED), encoding="utf-8")
    messages.forget()
    try:
        with mock.patch.multiple(sys, argv=["kata"], stdin=keyboard, stdout=output, stderr=output):
            status = cli.main(arguments)
    finally:
        messages.forget()
    return status, output.buffer.getvalue().decode()


def _visit(arguments):
    """Opens the served page, then presses Ctrl-C."""
    with _grader(*arguments, "--port", "0", "--no-browser") as process:
        address = process.stdout.readline()
        assert address.startswith("http://127.0.0.1:"), address + process.stdout.read()
        handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
        with urllib.request.build_opener(*handlers).open(address.strip(), timeout=120) as page:
            assert b"<html" in page.read()
        return _interrupt(process, address)


def _watch(arguments):
    """Waits for the first score, then presses Ctrl-C."""
    with _grader(*arguments) as process:
        output = ""
        while "%" not in output and (line := process.stdout.readline()):
            output += line
        status, output = _interrupt(process, output)
        return 0 if status == 130 else 2, output


def _interrupt(process, output):
    process.send_signal(signal.SIGINT)
    output += process.stdout.read()
    return process.wait(), output


def _grader(*arguments):
    environment = {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    return _started([sys.executable, "-m", "grader", *arguments], environment)


@contextlib.contextmanager
def _started(words, environment):
    """A process that is killed if the test fails, or if it hangs."""
    with subprocess.Popen(
        words,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8-sig",
        env=os.environ | environment,
    ) as process:
        watchdog = threading.Timer(600, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()
