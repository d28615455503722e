"""`import`: a Kattis package, an Exercism exercise or a folder of test files becomes a kata."""

import argparse
from pathlib import Path

from grader.authoring.importing.conversion import import_kata
from grader.authoring.importing.source import CannotImport
from grader.console.options import add_sandbox
from grader.errors import UsageError
from grader.places import short
from grader.practice.work import command_line
from grader.report.terminal import say, warn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = "a Kattis package, an Exercism exercise, or a folder of .in with .out or .ans files"
    parser.add_argument("source", metavar="SOURCE", type=Path, help=about)
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="where to write the kata")
    add_sandbox(parser)


def main(arguments: argparse.Namespace) -> int:
    notes: list[str] = []
    try:
        kata = import_kata(arguments.source, arguments.folder, arguments.sandbox, notes)
    except CannotImport as reason:
        raise UsageError(f"{short(arguments.source)} cannot be imported: {reason}.") from reason
    for note in notes:
        warn(f"Warning: {note}")
    hidden = sum(case.hidden for case in kata.cases)
    say(f"Imported {kata.title} into {short(arguments.folder)}.")
    say(f"  Cases:     {len(kata.cases)} ({hidden} hidden)")
    say(f"  Limits:    {kata.limits.time_limit:g} s, {kata.limits.memory_limit:g} MB")
    say(f"  Reference: {kata.solution.name if kata.solution else 'none'}")
    say(f"Read its README.md, then run: {command_line('check', arguments.folder)}")
    return 0
