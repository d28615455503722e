"""Any command that writes JUnit XML. With no `report`, its exit status is the one verdict."""

import contextlib
import os
import re
from collections.abc import Collection, Iterable
from posixpath import basename, normpath

from grader.judge.verdicts import how_it_ended
from grader.kinds.suites.adapter import Adapter, Files, Test
from grader.kinds.suites.events import Event, Request
from grader.kinds.suites.junit_xml import read_report
from grader.load.kata.cases import Input
from grader.load.kata.kata import Uses
from grader.load.submission import Submission
from grader.messages import _
from grader.run.commands import require_tools, with_commands
from grader.run.sandbox.box import Run
from grader.text import decode

SHOWN_LINES = 30


class Command(Adapter):
    leaves_out = False

    def uses(self, files: Files) -> Uses:
        return super().uses(files._replace(tests=files.support))._replace(starts_program=True)

    def declared(self, files: Files) -> list[Test] | None:
        command = files.settings["tests"]["command"]
        return None if _report(files) else [Test(command, command, "")]

    def wrap(self, source: Submission, files: Files) -> Submission:
        """A report that is handed in with the work is dropped."""
        data = {**source.data, **files.support}
        source = source._replace(
            language=source.language._replace(build=()),
            data={name: data[name] for name in data if name != _report(files)},
            supplied={n: text for n, text in source.supplied.items() if n != _report(files)},
        )
        settings = files.settings
        return with_commands(source, settings.get("build", ()), settings["tests"]["command"])

    def blame(self, printed: str, tests: Collection[str]) -> list[str]:
        return []

    def signs_of_defeat(self, source: Submission, files: Files) -> list[str]:
        """Nothing in a report shows who wrote it, so this goes by the source."""
        name = re.escape(basename(_report(files)).encode())
        pattern = rb"""(?m)^(?!\s*(?:#|//|/?\*)).*["'](?:[^"'\s]*/)?%b["']""" % name
        is_named = name and any(re.search(pattern, text) for text in source.files.values())
        return ["report"] if is_named else []

    def selects(self, files: Files) -> bool:
        return bool(_report(files) and files.settings["tests"].get("select"))

    def request(self, request: Request, files: Files) -> Input:
        owner, _mark, name = request.only.rpartition("::")
        words = files.settings["tests"]["select"].split() if request.only else ()
        args = tuple(word.replace("{class}", owner).replace("{name}", name) for word in words)
        return Input.of("")._replace(args=args, collect=tuple(filter(None, [_report(files)])))

    def events(self, run: Run, request: Request, files: Files) -> Iterable[Event]:
        if run.status and not (run.exceeded or files.is_secret):
            require_tools(decode(run.stderr), os.defpath)
        printed = decode(run.stdout[-8000:] + run.stderr).strip().splitlines()
        message = "\n".join(printed[-SHOWN_LINES:]) or how_it_ended(run.status, explained=True)
        if not (report := _report(files)):
            name, status = files.settings["tests"]["command"], "failed" if run.status else "passed"
            end = Event("end", name, status=status, message=message)
            return [] if run.exceeded else [Event("start", name, name), end, Event("done")]
        events: list[Event] = []
        with contextlib.suppress(KeyError, ValueError):
            events = read_report(run.files[report].content)
        if run.exceeded or Event("done") not in events:
            told = _("The tests ended without writing all of their report, {name}.", name=report)
            return [Event("broken", message=f"{message}\n{told}"), *events, Event("done")]
        return events


def _report(files: Files) -> str:
    name = files.settings["tests"].get("report")
    return normpath(name) if name else ""
