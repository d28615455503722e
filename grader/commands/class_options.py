"""The options of `class`."""

import argparse
import re
import shlex
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from grader.classroom.marks.adjustments import COLUMNS
from grader.classroom.marks.final import Penalty, Policy
from grader.classroom.sheets.cells import number_in, squashed
from grader.classroom.sheets.times import END_OF_DAY, EXAMPLE, read_time, written
from grader.commands import shared
from grader.errors import UsageError
from grader.load.kata.kata import Kata
from grader.places import short


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.fromfile_prefix_chars = "@"
    parser.convert_arg_line_to_args = _words  # type: ignore[method-assign]
    parser.epilog = "@FILE stands for the options that are written in FILE."
    add = parser.add_argument
    add("katas", metavar="KATA", nargs="+", help="a kata's folder or name, such as attacks")
    about = "the course site's download, or a folder with a folder or a file for each student"
    add("--submissions", metavar="FOLDER|ZIP", type=Path, required=True, help=about)
    about = "where the results go; give the same one again to grade only what has changed"
    add("--out", metavar="FOLDER", type=Path, required=True, help=about)
    add("--roster", metavar="CSV", type=Path, help="the class list, or the site's gradebook")
    shared.add_cases(parser)

    add = parser.add_argument_group("final marks").add_argument
    add("--adjust", metavar="CSV", type=Path, help="exceptions, rubric points and comments")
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
    shared.add_jobs(parser)
    shared.add_sandbox(parser, "required")
    add("--scheduler", metavar="ADDRESS", help="grade on the Dask cluster at this address")


def policy(arguments: argparse.Namespace, site_says_late: bool) -> Policy:
    if arguments.late and not arguments.due and (arguments.late.is_daily or not site_says_late):
        raise UsageError("--late needs --due, to tell which work is late.")
    rubric = dict(arguments.rubric)
    if len(set(map(squashed, rubric))) < len(arguments.rubric) or sum(rubric.values()) > 100:
        raise UsageError("The parts of --rubric need different names, and 100 points at most.")
    return Policy(arguments.due, arguments.late, rubric)


def columns(arguments: argparse.Namespace, katas: Sequence[Kata]) -> dict[str, str]:
    if arguments.column and not arguments.roster:
        raise UsageError("--column names a column of the roster. Give --roster too.")
    return _by_kata("--column", arguments.column, katas)


def points(arguments: argparse.Namespace, katas: Sequence[Kata]) -> dict[str, float]:
    given = _by_kata("--points", arguments.points, katas)
    numbers = {kata: number_in(text) or 0 for kata, text in given.items()}
    if any(number <= 0 for number in numbers.values()):
        raise UsageError("--points takes a number above 0, as in --points 20.")
    return numbers


def remembered(arguments: argparse.Namespace) -> dict[str, str]:
    """Those that bear on marks, as they would be typed."""
    late = arguments.late

    def paths(*some: Path | None) -> str:
        return " ".join(short(path.resolve()) for path in some if path)

    return {
        "--submissions": paths(arguments.submissions),
        "--roster": paths(arguments.roster),
        "--cases": paths(*arguments.cases),
        "--adjust": paths(arguments.adjust),
        "--due": written(arguments.due) if arguments.due else "",
        "--late": f"{late.points:g}%{'/day' if late.is_daily else ''}" if late else "",
        "--rubric": " ".join(f"{name}={most:g}" for name, most in arguments.rubric),
        "--column": " ".join(arguments.column),
        "--points": " ".join(arguments.points),
    }


def _by_kata(option: str, texts: Sequence[str], katas: Sequence[Kata]) -> dict[str, str]:
    names, found = [kata.name for kata in katas], {}
    for text in texts:
        name, sign, value = text.partition("=")
        if not (sign and name in names):
            if len(names) > 1:
                advice = f"Start it with one of {', '.join(names)}, then `=`."
                raise UsageError(f"`{option} {text}` does not say which kata it is for. {advice}")
            name, value = names[0], text
        found[name] = value
    return found


def _words(arg_line: str) -> list[str]:
    """A line of a file of options. A backslash is part of a path there."""
    line = arg_line.removeprefix("\ufeff").strip()
    reader = shlex.shlex("" if line.startswith("#") else line, posix=True)
    reader.whitespace_split, reader.escape, reader.commenters = True, "", ""
    try:
        return list(reader)
    except ValueError as error:
        raise UsageError(f"A quotation mark is not closed in the options: {line}") from error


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
