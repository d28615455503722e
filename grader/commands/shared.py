"""Options and habits that several commands have in common."""

import argparse
import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from grader import report
from grader.commands.report_files import write_report
from grader.messages import _
from grader.places import short, workspace
from grader.report import terminal
from grader.result import Result
from grader.run.sandbox.modes import SETTINGS


def add_kata(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kata", metavar="KATA", help="a kata's folder or name, such as attacks")


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", metavar="ID", help="the language; `doctor` lists them")


def add_sandbox(parser: argparse.ArgumentParser, default: str = "auto") -> None:
    about = f"how to contain programs (default: {default})"
    parser.add_argument("--sandbox", choices=SETTINGS, default=default, help=about)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    about = "programs to run at once (default: one a core, up to 8)"
    parser.add_argument("--jobs", metavar="N", type=_count, help=about)


def add_cases(parser: argparse.ArgumentParser) -> None:
    about = "a further file of cases, which are hidden unless they say otherwise"
    parser.add_argument(
        "--cases", metavar="FILE", type=Path, action="append", default=[], help=about
    )


def add_report(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--format", choices=report.FORMATS, default="table", help="(default: table)")
    add("--output", metavar="FILE", type=Path, help="write the report to a file")
    add("--verbose", "-v", action="store_true", help="show every case and every finding")
    about = "exit with 1 under this score (default: 100)"
    add("--fail-under", metavar="PERCENT", type=_percent, default=100, help=about)


def deliver(
    results: Sequence[Result], arguments: argparse.Namespace, options: report.Options | None = None
) -> int:
    """Write the report that `add_report`'s options ask for, and return the exit status."""
    colour = not arguments.output and terminal.has_colour()
    options = (options or report.Options())._replace(verbose=arguments.verbose, colour=colour)
    text = report.render(arguments.format, results, options)
    if arguments.output:
        if kept := write_report(arguments.output, text, arguments.format):
            terminal.warn(_("The earlier report is kept in {file}.", file=short(kept)))
    else:
        terminal.show(text)
    for warning in (warning for result in results for warning in result.warnings):
        terminal.warn(f"The mark stands, but some hints could not be made: {warning}")
    return int(any(result.score < arguments.fail_under for result in results))


def submission_folder(kata: Path) -> Path:
    return workspace() / "submissions" / kata.name


def is_started(folder: Path) -> bool:
    return folder.is_file() or any(folder.glob("[!.]*"))


def command_line(name: str, *arguments: object) -> str:
    """A command as this user types them, through nox or not."""
    words = [str(argument) for argument in arguments]
    rest = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    if nox := os.environ.get("KATA_NOX"):
        return f"{nox} -s {name} -- {rest}".removesuffix(" -- ")
    kata = "python -m grader" if Path(sys.argv[0]).name == "__main__.py" else "kata"
    return f"{kata} {name} {rest}".strip()


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 256:
        raise argparse.ArgumentTypeError("must be a whole number from 1 to 256")
    return int(text)


def _percent(text: str) -> float:
    number = text.removesuffix("%")
    if not number.replace(".", "", 1).isdecimal() or float(number) > 100:
        raise argparse.ArgumentTypeError("must be a number from 0 to 100")
    return float(number)
