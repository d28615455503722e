"""`import`: an assignment in another form becomes a kata."""

import argparse
from pathlib import Path

from grader.authoring.importing.conversion import import_kata
from grader.authoring.importing.source import CannotImport, listed
from grader.console.options import add_sandbox
from grader.errors import UsageError
from grader.load.kata.kata import Kata
from grader.places import short
from grader.practice.work import command_line
from grader.report.terminal import say, warn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = "a project with its tests, a CodeRunner or VPL file, a Kattis package, or .in files"
    parser.add_argument("source", metavar="SOURCE", type=Path, help=about)
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="where to write the kata")
    add_sandbox(parser)


def main(arguments: argparse.Namespace) -> int:
    notes: list[str] = []
    try:
        made = import_kata(arguments.source, arguments.folder, arguments.sandbox, notes)
    except CannotImport as reason:
        raise UsageError(f"{short(arguments.source)} cannot be imported: {reason}.") from reason
    for note in notes:
        warn(f"Warning: {note}")
    for each in made:
        _describe(each.kata, arguments.folder / each.subfolder)
    first = arguments.folder / made[0].subfolder
    say(f"Read its README.md, then run: {command_line('check', first)}")
    return 1 if any(each.is_faulty for each in made) else 0


def _describe(kata: Kata, folder: Path) -> None:
    hidden = sum(case.hidden for case in kata.cases)
    say(f"Imported {kata.title} into {short(folder)}.")
    say(f"  Cases:     {len(kata.cases)} ({hidden} hidden)")
    say(f"  Limits:    {kata.limits.time_limit:g} s, {kata.limits.memory_limit:g} MB")
    say(f"  Solution:  {kata.solution.name if kata.solution else 'none'}")
    if starters := kata.project.starters:
        say(f"  Handed in: {listed(starters)}")
    if supplied := [name for name in kata.project.supplied if name not in starters]:
        say(f"  Supplied:  {listed(supplied)}")
