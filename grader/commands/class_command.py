"""`class`: take a class from the course site's download to final marks."""

import argparse
import re
from datetime import datetime
from pathlib import Path

from grader.classroom.marks.adjustments import COLUMNS
from grader.classroom.marks.final import Penalty, Policy
from grader.classroom.marks.options import Options
from grader.classroom.run import grade_class
from grader.classroom.sheets.cells import number_in, squashed
from grader.classroom.sheets.times import END_OF_DAY, EXAMPLE, read_time
from grader.console.options import add_cases, add_feedback_language, add_jobs, add_sandbox
from grader.console.progress import counting
from grader.errors import UsageError
from grader.report.terminal import say, warn
from grader.run.sandbox.modes import try_bubblewrap_early


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.fromfile_prefix_chars = "@"
    parser.epilog = "@FILE stands for the options that are written in FILE."
    add = parser.add_argument
    add("katas", metavar="KATA", nargs="+", help="a kata's folder or name, such as attacks")
    about = "the course site's download, or a folder with a folder or a file for each student"
    add("--submissions", metavar="FOLDER|ZIP", type=Path, required=True, help=about)
    about = "where the results go; give the same one again to grade only what has changed"
    add("--out", metavar="FOLDER", type=Path, required=True, help=about)
    add("--roster", metavar="CSV|XLSX", type=Path, help="the class list, or the site's gradebook")
    add_cases(parser)
    add_feedback_language(parser)

    add = parser.add_argument_group("final marks").add_argument
    add("--adjust", metavar="CSV|XLSX", type=Path, help="exceptions, rubric points and comments")
    add("--due", metavar="TIME", type=_due, help=f'such as "{EXAMPLE}"')
    add("--late", metavar="PENALTY", type=_penalty, help="10%% once, or 10%%/day")
    about = "leave N of the 100 points to staff, who give them in --adjust"
    add("--rubric", metavar="NAME=N", type=_part, action="append", default=[], help=about)
    about = "the roster's column for the marks"
    add("--column", metavar="[KATA=]NAME", action="append", default=[], help=about)
    about = "what a full mark is worth, where the roster does not say"
    add("--points", metavar="[KATA=]N", action="append", default=[], help=about)

    add = parser.add_argument_group("copies").add_argument
    add("--similar", action="store_true", help="list the pairs of programs that are most alike")
    about = "also compare with an earlier term's submissions"
    add("--earlier", metavar="FOLDER|ZIP", type=Path, action="append", default=[], help=about)

    add = parser.add_argument
    add("--quick", action="store_true", help="skip the explanations that take longest")
    add_jobs(parser)
    add_sandbox(parser, "required")
    add("--scheduler", metavar="ADDRESS", help="grade on the Dask cluster at this address")


def main(arguments: argparse.Namespace) -> int:
    if arguments.sandbox != "off":
        try_bubblewrap_early()
    rubric = dict(arguments.rubric)
    if len(set(map(squashed, rubric))) < len(arguments.rubric) or sum(rubric.values()) > 100:
        raise UsageError("The parts of --rubric need different names, and 100 points at most.")
    given = vars(arguments) | {"policy": Policy(arguments.due, arguments.late, rubric)}
    summary = grade_class(Options._make(given[name] for name in Options._fields), counting)
    for line in summary.lines:
        say(line)
    for line in summary.problems:
        warn(line)
    return 0 if summary.is_complete else 2


def _due(text: str) -> datetime:
    if not (due := read_time(text, END_OF_DAY)):
        raise argparse.ArgumentTypeError(f'write it as "{EXAMPLE}", with no time zone')
    return due


def _penalty(text: str) -> Penalty:
    found = re.fullmatch(r"([\d.,]+) ?%( ?/ ?day)?", text.strip())
    if not found or (points := number_in(found[1])) is None or points > 100:
        raise argparse.ArgumentTypeError("write it as 10% or as 10%/day")
    return Penalty(points, bool(found[2]))


def _part(text: str) -> tuple[str, float]:
    name, _, most = text.rpartition("=")
    if squashed(name) in ("", *map(squashed, COLUMNS), "name") or (number_in(most) or 0) <= 0:
        raise argparse.ArgumentTypeError("write it as style=20, with a name of your own")
    return name.strip(), number_in(most) or 0
