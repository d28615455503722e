"""`doctor`: what this machine can grade, and how to install what it cannot."""

import argparse
import functools
import re
import sys
from collections.abc import Callable, Collection
from typing import NamedTuple

from grader.console.options import add_sandbox
from grader.errors import MachineError
from grader.judge.kind import Tool
from grader.kinds import KINDS
from grader.load.languages.table import Language, load_languages
from grader.messages import N_, _
from grader.parallel import default_jobs, in_parallel
from grader.places import workspace
from grader.report.json import dumps
from grader.report.tables import draw
from grader.report.terminal import say, show, warn
from grader.run.program import self_test
from grader.run.sandbox.modes import Sandbox, contained, why_not_bubblewrap
from grader.run.toolchain import find_toolchain

SANDBOXES = {
    "bubblewrap": N_("Programs cannot read answers, keep files or reach the network."),
    "user": N_("Programs run as a user who cannot read the kata, but can reach the network."),
    "none": N_("Programs run as you, under limits. That is fine for your own programs."),
}


class Health(NamedTuple):
    id: str
    available: bool
    name: str
    version: str
    self_test: str
    advice: str


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=("table", "json"), default="table")
    add_sandbox(parser)


def main(arguments: argparse.Namespace) -> int:
    known = load_languages(workspace())
    languages = list(known.by_id.values())
    if sys.stderr.isatty():
        warn(_("Trying each language. The first time, this can take a minute."))
    with contained(arguments.sandbox) as sandbox:
        found = in_parallel(lambda each: _examine(each, sandbox), languages, default_jobs())
        working = {health.id for health in found if health.available}
        tools = [tool for kind in KINDS for tool in kind.tools(known)]
        suites = in_parallel(
            lambda each: _examine_tool(each, working, sandbox), tools, default_jobs()
        )
    if arguments.format == "json":
        parts = {"languages": found, "frameworks": suites}
        rows = {key: [health._asdict() for health in part] for key, part in parts.items()}
        show(dumps({"schema": 1, "sandbox": sandbox.mode, **rows}))
        return 0
    for heading, part in ((_("Language"), found), (_("Test framework"), suites)):
        table = [[health.id, health.name, health.version, _(health.self_test)] for health in part]
        say(draw([_("Id"), heading, _("Version"), _("Self-test")], table, "simple") + "\n")
    for health in (*found, *suites):
        if health.advice:
            say(f"{health.advice}\n")
    say("\n".join([_("Sandbox: {mode}.", mode=sandbox.mode), _(SANDBOXES[sandbox.mode])]))
    if reason := why_not_bubblewrap():
        say(_("The bubblewrap sandbox is not in force: {reason}", reason=reason))
    return 0


def _examine_tool(tool: Tool, working: Collection[str], sandbox: Sandbox) -> Health:
    """If its language is missing, the advice for that comes first."""
    variant = tool.variant
    if variant.id not in working:
        return Health(tool.id, False, variant.name, "", N_("missing"), "")
    health = _examine(variant, sandbox, functools.partial(tool.test, sandbox))._replace(id=tool.id)
    return health if variant.version != variant.original.version else health._replace(version="")


def _examine(
    language: Language, sandbox: Sandbox, test: Callable[[], None] | None = None
) -> Health:
    version, result = "", N_("missing")
    try:
        printed = find_toolchain(language, sandbox).version
        number = re.search(r"\d+(?:\.\d+)+", printed)
        version, result = number[0] if number else printed[:20], N_("failed")
        test() if test else self_test(language, sandbox)
    except MachineError as error:
        return Health(language.id, False, language.name, version, result, str(error))
    result = N_("passed") if language.self_test else N_("has none")
    return Health(language.id, True, language.name, version, result, "")
